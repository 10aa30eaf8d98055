package claude.rules.secrets.store

import data.claude.lib.effect

# METADATA
# title: Deleting from a password manager or a keychain
# description: It may hold the only copy of a password or a key.
# custom:
#   id: secrets.destroy
#   level: ask
#   remedy: List what is there, as with `op item list`, and leave the deleting to the user.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some command in effect.commands("destroy secrets")
}
