package claude.rules.settings.invalid

import data.claude.lib.settings.problems as found

# METADATA
# title: A setting of the policy is malformed
# description: >-
#   An unknown level counts as deny, a malformed exception is not honoured, and an unknown key
#   does nothing.
# custom:
#   id: settings.invalid
#   level: warn
#   remedy: Correct it in regohook's config or in the bundle's data.
findings contains {"rule": rego.metadata.rule(), "part": problem} if some problem in problems

# problems is the set of messages about malformed settings.
problems := found.messages
