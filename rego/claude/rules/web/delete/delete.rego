package claude.rules.web.delete

import data.claude.lib.host

# METADATA
# title: An HTTP request that deletes on another machine
# description: >-
#   It removes something in a live service, past the safeguards of that service's own tools.
# custom:
#   id: web.delete
#   level: ask
#   remedy: >-
#     Look at it first, as in `curl https://example.com/api/items/7`, and tell the user what you
#     would delete.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some url in input.facts.urls
	not host.is_local(url.host)
	command := input.facts.commands[url.command]
	_deletes(url, command)
}

# METADATA
# title: A GraphQL mutation that deletes
# description: It removes something in a live service, although it is sent as a POST.
# custom:
#   id: web.mutation
#   level: ask
#   remedy: Query it first, and tell the user what you would delete.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some command in _senders
	some text in _texts(command)
	some mutation in regex.find_n(`(?s)\bmutation\b[^{]{0,300}\{.*`, text, 1)
	regex.match(_deleting_field, regex.replace(mutation, `\w:\s*\\?"[^"]*"`, "")) # quoted arguments are text
}

_deletes(url, _) if url.method == "DELETE"

_deletes(_, command) if {
	line := concat(" ", command.args)
	regex.match(`(?i)((^| )(-[a-z]*X|--request|--?(custom)?method)[ =:]?|-override: ?|^)delete( |$)`, line)
}

# Some services delete on a POST, as with Elasticsearch's _delete_by_query.
_deletes(url, command) if {
	"change" in command.effects
	regex.match(`(?i)/(delete|destroy|_delete_by_query)/?$`, url.path)
}

_senders contains input.facts.commands[url.command] if {
	some url in input.facts.urls
	not host.is_local(url.host)
}

_senders contains command if {
	some command in input.facts.commands
	"forge" in command.effects
	command.subcommand == "api"
}

_texts(command) := array.flatten([command.args, _bodies(command), _sources(command)])

# The mutations in the command's own code or files, or in the script that it is a line of.
_bodies(command) := [code.text |
	some code in input.facts.code
	code.language == "graphql"
	holder := input.facts.commands[code.command]
	true in {holder == command, [holder.origin.file, command.effects] == [command.origin.file, []]}
]

# A body that other commands put together has its text in the call, or in their arguments.
_sources(command) := array.flatten([input.tool_input.command, [arg | arg := input.facts.commands[_].args[_]]]) if {
	[command.unknown, command.stdin.source] != [[], "none"]
} else := []

# The first field, or one that takes arguments, as in volumeDelete(...) and delete_users(...).
_deleting_field := concat("|", [
	`^[^{]*\{(\s|\\n)*(delete|destroy|drop|purge|wipe)([A-Z_]|\b)`,
	`\bremove(Account|App|Bucket|Cluster|Database|Environment|Project|Repository|Service|User|Volume)s?\s*\(`,
	`(\b|_|\\n)(delete|destroy|drop|purge|wipe|terminate)([A-Z_]\w*)?\s*\(`,
	`[a-z](Delete|Destroy|Purge|Wipe|Terminate)([A-Z]\w*)?\s*\(`,
])
