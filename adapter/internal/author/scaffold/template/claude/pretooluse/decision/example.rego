# An example to copy or delete. Any file in this package can add to deny, ask, warn and context.
package claude.pretooluse.decision

import data.claude.lib.command

deny contains {"id": "example.insecure_tls", "reason": "Keep certificate checks on: pass the CA with --cacert."} if {
	some curl in input.facts.commands
	curl.program == "curl"
	command.has_flag(curl, {"-k", "--insecure"})
}
