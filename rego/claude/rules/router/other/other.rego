# Sends inline code, gaps, addresses and the tools' own switches to their topics.
package claude.rules.router.other

import data.claude.rules
import data.claude.rules.router.guards

findings := union(_reached)

_reached contains rules.database.query.findings if count(_languages & {"sql", "mongo", "redis"}) > 0

_reached contains rules.remote_code.findings if {
	some code in input.facts.code
	not code.language in {"sql", "mongo", "redis", "sed"}
	regex.match(`(?i)eval|exec|socket|sockopen|/inet/`, code.text)
}

_reached contains rules.remote_code.findings if count(_gaps & {"unseen_code", "unknown_program"}) > 0

_reached contains rules.remote_code.findings if {
	some url in input.facts.urls
	url.scheme in {"tcp", "udp"}
}

_reached contains rules.shell.findings if count(_gaps - {"script", "unknown_word"}) > 0

_reached contains rules.shell.findings if true in {command.endless | some command in input.facts.commands}

_reached contains rules.secrets.network.findings if {
	some url in input.facts.urls
	_may_leak(url)
}

_reached contains rules.shell.findings if {
	some code in input.facts.code
	contains(code.text, "fork")
}

_reached contains rules.web.findings if {
	some url in input.facts.urls
	contains(lower(input.facts.commands[url.command].text), "delete")
}

_reached contains rules.database.query.findings if {
	some code in input.facts.code
	regex.match(`(?i)drop|truncate|delete`, code.text)
}

_reached contains rules.shell.preload.findings if {
	some command in input.facts.commands
	strings.any_prefix_match(array.concat(command.args, [name | some name, _ in command.env]), ["LD_", "DYLD_", "BASH_"])
}

_reached contains rules.shell.destructive.findings if strings.any_prefix_match(input.facts.programs, "Remove-")

_reached contains rules.secrets.commands.findings if {
	some command in input.facts.commands
	true in {count(command.unknown) > 0, strings.any_suffix_match(command.stdin.from, "env")}
	regex.match(`(?i)secret|token|pass|key|credential`, command.text)
}

_reached contains rules.mcp.findings if input.facts.mcp.tool != ""

_reached contains rules.self.findings if input.tool_input.dangerouslyDisableSandbox

_reached contains rules.git.discard.findings if input.tool_input.discard_changes

_languages contains code.language if some code in input.facts.code

_gaps contains gap.kind if some gap in input.facts.gaps

_may_leak(url) if strings.any_prefix_match(url.host, guards.metadata_hosts)

_may_leak(url) if input.facts.commands[url.command].stdin.source == "pipe"

_may_leak(url) if url.scheme in {"tcp", "udp"}

_may_leak(_) if "unknown_word" in _gaps
