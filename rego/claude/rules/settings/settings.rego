package claude.rules.settings

import data.claude.lib.level
import data.claude.settings

# METADATA
# title: A setting of the policy is malformed
# description: >-
#   An unknown level counts as deny, a malformed exception is not honoured, and anything else that
#   cannot be read does nothing.
# custom:
#   id: settings.invalid
#   level: warn
#   remedy: Correct it in regohook's config or in the bundle's data.
findings contains {"rule": rego.metadata.rule(), "part": problem} if some problem in problems

# problems is the set of messages about malformed settings.
problems contains "settings must be an object" if not is_object(settings)

problems contains $"rules.{id}: the level must be off, shadow, warn, ask or deny" if {
	some id, value in settings.rules
	not level.is_level(value)
}
