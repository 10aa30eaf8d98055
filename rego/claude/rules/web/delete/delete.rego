package claude.rules.web.delete

import data.claude.lib.host

# METADATA
# title: An HTTP DELETE to another machine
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
	regex.match(`(?i)((^| )(-[a-z]*X|--request|--?method)[ =]?|^)delete( |$)`, concat(" ", command.args))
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

# What a command reads on its input is somewhere in the call's text.
_texts(command) := command.args if {
	command.stdin.source == "none"
} else := [input.tool_input.command]

# The first field, or one that takes arguments, as in volumeDelete(...) and delete_users(...).
_deleting_field := concat("|", [
	`^[^{]*\{(\s|\\n)*(delete|destroy|drop|purge|wipe)([A-Z_]|\b)`,
	`\bremove(Account|App|Bucket|Cluster|Database|Environment|Project|Repository|Service|User|Volume)s?\s*\(`,
	`(\b|_|\\n)(delete|destroy|drop|purge|wipe|terminate)([A-Z_]\w*)?\s*\(`,
	`[a-z](Delete|Destroy|Purge|Wipe|Terminate)([A-Z]\w*)?\s*\(`,
])
