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

_reached contains rules.shell.destructive.findings if {
	some command in input.facts.commands
	strings.any_suffix_match(array.slice(command.args, 0, 4), guards.verbs)
}

_reached contains rules.router.paths.findings if _opens_a_file

_reached contains rules.router.other.findings if _is_unusual

# Replacing the markers looks for them all in one step.
_reached contains rules.secrets.token.findings if {
	_writes_text
	text := json.marshal(input.tool_input)
	strings.replace_n(tokens, text) != text
}

_reached contains rules.router.settings.findings if data.claude.settings != {}

_opens_a_file if {
	some file in input.facts.files
	file.access != "list"
}

_opens_a_file if {
	"git" in input.facts.programs
	input.facts.files != []
}

_writes_text if {
	some file in input.facts.files
	file.access == "write"
}

_writes_text if input.tool_input.edits

_runs_listed_program if {
	some command in input.facts.commands
	name := lower(split(command.program, ".")[0])
	rules.commands.programs[name]
	every length in [1, 2] {
		not concat(" ", array.flatten([name, array.slice(command.args, 0, length)])) in guards.routine
	}
}

_git_matters(command) if {
	lower(command.subcommand) in guards.git_subcommands
	not regex.match(object.get(guards.git_routine, command.subcommand, `^$`), concat(" ", command.args))
}

_git_matters(command) if {
	not command.subcommand in guards.git_readers
	strings.any_prefix_match(array.concat(command.flags, [name | some name, _ in command.env]), guards.git_switches)
}

_is_unusual if input.facts.gaps != []

_is_unusual if {
	some code in input.facts.code
	code.language != "sed"
}

_is_unusual if {
	some url in input.facts.urls
	true in {url.command >= 0, strings.any_prefix_match(url.host, guards.metadata_hosts)}
	not [url.scheme, url.host] in guards.local_origins
}

_is_unusual if strings.any_prefix_match(input.facts.programs, guards.unusual_names)

_is_unusual if {
	some command in input.facts.commands
	some name, _ in command.env
	strings.any_prefix_match(name, guards.unusual_names)
}

_is_unusual if {
	some command in input.facts.commands
	command.endless
}

_is_unusual if input.facts.mcp.tool != ""

_is_unusual if input.tool_input.dangerouslyDisableSandbox

_is_unusual if input.tool_input.discard_changes
