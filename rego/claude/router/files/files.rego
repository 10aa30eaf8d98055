# The signs of the call's files. Each pairs a trait of a file with another, or with a word of its path.
package claude.router.files

lines contains concat(sprintf(" \n%s ", [trait]), array.flatten(["", traits, words])) if {
	holds_home := startswith(input.facts.home, input.facts.project_dir)
	file := input.facts.files[_]
	traits := [name | {
		"file": true,
		"change": true in {file.access in {"write", "delete", "mode"}, input.facts.mcp.tool != ""},
		"glob": true in {file.glob, file.unknown},
		"recursive": file.recursive,
		"foreign": true in {file.zone in {"home", "system", "unknown"}, holds_home},
	}[name]]
	paths := strings.replace_n(_word_breaks, lower(concat(" ", {file.path, file.real_path})))
	words := regex.find_n(`/\.[a-z0-9]*|\.?[a-z0-9]+`, paths, -1)
	trait := array.flatten([traits, file.access])[_]
}

lines contains data.claude.router.changes.lines[_] if {
	true in {input.facts.files[_].access in {"write", "delete", "mode"}, input.facts.mcp.tool != ""}
}

# A worktree is no part of Claude Code's settings, and the others count inside a longer word too.
_word_breaks := {"/.claude/worktrees/": "/", "adminsdk": " adminsdk", "serviceaccount": " serviceaccount"}
