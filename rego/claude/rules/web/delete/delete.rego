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

_deletes(url, _) if url.method == "DELETE"

_deletes(_, command) if regex.match(`(?i)((^| )(-[a-z]*X|--request|--?method)[ =]?|^)delete( |$)`, concat(" ", command.args))
