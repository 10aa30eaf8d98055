# The signs that only a call that changes files can have.
package claude.router.changes

# A vital path is at or above the project, a home or a temporary folder, or overlaps regohook's or Claude Code's own.
lines contains concat(" ", [file.access, "vital \nchange vital"]) if {
	facts := input.facts
	own := [lower(path) | path := array.concat(facts.own_paths, facts.claude_dirs)[_]]
	roots := split(lower(concat("\n", array.flatten([facts.project_dir, facts.homes, facts.temp_dirs, own]))), "\n")
	file := facts.files[_]
	true in {file.access in {"write", "delete", "mode"}, facts.mcp.tool != ""}
	paths := {lower(file.path), lower(file.real_path), trim_prefix(lower(file.real_path), "/private")}
	true in {strings.any_prefix_match(roots, paths), strings.any_prefix_match(paths, own)}
}

# Clearing these folders is an ordinary call, which should not have to compile lib.disposable.
lines contains "change unsaved" if {
	some file in input.facts.files
	some item in file.found.unsaved
	routine := strings.any_suffix_match(item.path, ["/build", "/dist", "/node_modules", "/target"])
	[item.state, item.kind, routine] != ["ignored", "directory", true]
}

lines contains "token" if {
	input.facts.files[_].access == "write"
	text := json.marshal(input.tool_input)
	strings.replace_n(data.claude.lib.token.patterns, text) != text
}
