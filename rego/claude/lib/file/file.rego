# Views of input.facts.files.
package claude.lib.file

import data.claude.lib.path

# local is the set of accesses on this machine, as opposed to a container or an ssh host.
local contains file if {
	some file in input.facts.files
	not file.remote
}

# changed is the set of local accesses that write, delete or change a mode.
changed contains file if {
	some file in local
	file.access in {"write", "delete", "mode"}
}

# An MCP tool's arguments do not say what becomes of a path, but its name may.
changed contains object.union(file, {"access": "write"}) if {
	input.facts.mcp.tool != ""
	regex.match(`(?i)(^|[_-])(append|create|delete|edit|move|remove|replace|write)`, input.facts.mcp.tool)
	some file in local
}

# is_foreign(file) holds when a path is not the project's own. A project that is the root or a
# home directory owns nothing, or it would own the system's files and the user's keys.
is_foreign(file) if file.zone != "project"

is_foreign(_) if path.within(path.fold(input.facts.home), {path.fold(input.facts.project_dir)})

# program(file) is the program behind an access, or "" for a file tool.
program(file) := input.facts.commands[file.command].program if {
	file.command >= 0
} else := ""
