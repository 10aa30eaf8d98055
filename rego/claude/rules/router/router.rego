# Sends a call to the topics that could object to it. A package is compiled only when
# evaluation reaches it, so these guards are all that an ordinary call pays for. A guard may be
# too wide, never too narrow.
package claude.rules.router

import data.claude.lib.token.patterns as tokens
import data.claude.rules
import data.claude.rules.router.guards

findings := union(_reached)

_reached contains rules.router.git.findings if {
	some command in input.facts.commands
	lower(command.program) == "git"
	_git_matters(command)
}

_reached contains rules.router.commands.findings if {
	_runs_listed_program
	count(rules.commands.offending) > 0
}

_reached contains rules.router.files.findings if {
	some file in input.facts.files
	true in {file.access != "list", "git" in input.facts.programs}
	_file_matters(file)
}

_reached contains rules.router.other.findings if _is_unusual

_reached contains rules.secrets.token.findings if {
	text := json.marshal(input.tool_input)
	some marker, _ in tokens
	contains(text, marker)
}

_reached contains rules.router.settings.findings if data.claude.settings != {}

_runs_listed_program if {
	some command in input.facts.commands
	name := lower(split(command.program, ".")[0])
	rules.commands.programs[name]
	not concat(" ", array.flatten([name, array.slice(command.args, 0, 1)])) in guards.routine
}

_git_matters(command) if lower(command.subcommand) in guards.git_subcommands

_git_matters(command) if {
	not command.subcommand in guards.git_readers
	strings.any_prefix_match(array.concat(command.flags, [name | some name, _ in command.env]), guards.git_switches)
}

_file_matters(file) if true in {file.glob, file.path != file.real_path}

_file_matters(_) if startswith(input.facts.home, input.facts.project_dir)

_file_matters(file) if not file.zone in {"project", "temp"}

_file_matters(file) if {
	path := lower(file.path)
	some hint in array.concat(guards.path_hints, input.facts.own_paths)
	contains(path, lower(hint))
}

_file_matters(file) if {
	file.access in {"delete", "mode"}
	contains(_precious, lower(file.path))
}

_precious := lower(concat(" ", array.flatten([
	input.facts.project_dir, input.facts.homes,
	input.facts.temp_dirs, input.facts.own_paths,
])))

_is_unusual if count(array.flatten([input.facts.code, input.facts.urls, input.facts.gaps])) > 0

_is_unusual if input.facts.mcp.tool != ""

_is_unusual if true in {command.endless | some command in input.facts.commands}

_is_unusual if input.tool_input.dangerouslyDisableSandbox

_is_unusual if input.tool_input.discard_changes
