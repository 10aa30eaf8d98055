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
	command.program == "git"
	_git_matters(command)
}

_reached contains rules.router.files.findings if {
	some file in input.facts.files
	file.access != "list"
	_file_matters(file)
}

_reached contains rules.secrets.token.findings if {
	text := json.marshal(input.tool_input)
	some marker, _ in tokens
	contains(text, marker)
}

_reached contains rules.settings.findings if data.claude.settings != {}

_git_matters(command) if lower(command.subcommand) in guards.git_subcommands

_file_matters(file) if not file.zone in {"project", "temp"}

_file_matters(file) if true in {file.glob, file.access in {"delete", "mode"}, file.path != file.real_path}

_file_matters(file) if strings.any_prefix_match(lower(file.path), [lower(own) | some own in input.facts.own_paths])

_file_matters(file) if {
	path := lower(file.path)
	some hint in guards.path_hints
	contains(path, hint)
}
