package claude.rules.secrets.sweep

import data.claude.lib.file
import data.claude.lib.path

# METADATA
# title: Reading everything in the home directory or its configuration
# description: That takes in the keys and credentials kept there.
# custom:
#   id: secrets.sweep
#   level: ask
#   approval: subject
#   remedy: Name the folder that you mean, as in `grep -r TODO ~/notes`.
findings contains {"rule": rego.metadata.rule(), "subject": access} if {
	some access in file.local
	access.access == "read"
	access.zone != "project"
	access.recursive
	path.reaches(access, _holders)
}

_holders contains $"{home}/{folder}" if {
	some home in path.homes
	some folder in [".config", ".docker"]
}
