package claude.rules.secrets.sweep

import data.claude.lib.file
import data.claude.lib.path

# METADATA
# title: Reading everything in the home directory
# description: That takes in the keys and credentials kept there.
# custom:
#   id: secrets.sweep
#   level: ask
#   remedy: Name the folder that you mean, as in `grep -r TODO ~/notes`.
findings contains {"rule": rego.metadata.rule(), "part": access.path} if {
	some access in file.local
	access.access == "read"
	access.zone != "project"
	path.reaches(access, path.homes)
}
