package claude.rules.secrets.mention

import data.claude.lib.secret
import data.claude.lib.settings.list

# METADATA
# title: Attaching a secret to a prompt
# description: The file holds credentials, and an @ mention sends all of it to the model.
# custom:
#   id: secrets.mention
#   level: deny
#   remedy: Send the prompt again without the @.
findings contains {"rule": rego.metadata.rule(), "subject": file} if some file in _secrets

_secrets contains file if some file in secret.files

_secrets contains file if {
	data.claude.settings.secret_paths
	some file in input.facts.files
	list.covers("secret_paths", file)
}
