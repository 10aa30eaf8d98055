# Reaches the rules that only settings switch on.
package claude.rules.router.settings

import data.claude.lib.settings.problems
import data.claude.rules
import data.claude.settings

findings := union(_reached)

_reached contains rules.settings.findings if count(problems.messages) > 0

_reached contains rules.git.push.findings if {
	settings.protected_branches
	some command in input.facts.commands
	command.subcommand == "push"
}

_reached contains rules.lists.findings if {
	some key, subjects in {
		"protected_paths": input.facts.files, "secret_paths": input.facts.files,
		"allowed_hosts": input.facts.urls, "denied_hosts": input.facts.urls,
		"allowed_mcp_servers": input.tool_name, "denied_mcp_servers": input.tool_name,
	}
	settings[key]
	count(subjects) > 0
}
