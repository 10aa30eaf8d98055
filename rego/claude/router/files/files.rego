# The signs of the call's files. Each pairs a trait of a file with another, or with a word of its path.
package claude.router.files

lines contains concat($" \n{trait} ", marks) if {
	some file in input.facts.files
	paths := {lower(file.path), trim_prefix(lower(file.real_path), "/private")}
	traits := [trait | some trait, true in {
		"file": true,
		"change": true in {file.access in {"write", "delete", "mode"}, input.facts.mcp.tool != ""},
		"glob": true in {file.glob, file.unknown},
		"recursive": file.recursive,
		"unsaved": object.get(file, ["found", "unsaved"], []) != [],
		"foreign": true in {file.zone in {"home", "system", "unknown"}, startswith(input.facts.home, input.facts.project_dir)},
		"vital": true in {strings.any_prefix_match(_roots, paths), strings.any_prefix_match(paths, _own)},
	}]
	text := replace(concat(" ", paths), "/.claude/worktrees/", "/")
	marks := array.flatten(["", traits, regex.find_n(`/\.[a-z0-9]*|\.?[a-z0-9]+`, text, -1)])
	some trait in array.flatten([traits, file.access])
}

_own := [trim_prefix(lower(path), "/private") | some path in array.concat(input.facts.own_paths, input.facts.claude_dirs)]

_roots := split(lower(concat("\n", array.flatten([input.facts.project_dir, input.facts.homes, input.facts.temp_dirs, _own]))), "\n")

lines contains "token" if {
	input.facts.files[_].access == "write"
	text := json.marshal(input.tool_input)
	strings.replace_n(data.claude.lib.token.patterns, text) != text
}
