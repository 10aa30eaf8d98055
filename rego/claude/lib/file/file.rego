# Views of input.facts.files.
package claude.lib.file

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

# program(file) is the program behind an access, or "" for a file tool.
program(file) := input.facts.commands[file.command].program if {
	file.command >= 0
} else := ""
