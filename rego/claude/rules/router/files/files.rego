# Sends accesses to files to their topics.
package claude.rules.router.files

import data.claude.lib.secret
import data.claude.rules

findings := union(_reached)

_reached contains rules.secrets.files.findings if count(secret.files) > 0

_reached contains rules.secrets.sweep.findings if {
	some file in input.facts.files
	file.recursive
	file.zone in {"home", "system"}
}

_reached contains rules.router.changes.findings if {
	some file in input.facts.files
	true in {file.access in {"write", "delete", "mode"}, input.facts.mcp.tool != ""}
}
