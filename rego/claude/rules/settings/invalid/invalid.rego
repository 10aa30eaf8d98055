package claude.rules.settings.invalid

import data.claude.lib.settings.known
import data.claude.lib.settings.problems

# METADATA
# title: A setting of the policy is malformed
# description: >-
#   An unknown level counts as deny, a malformed exception is not honoured, and an unknown key
#   does nothing.
# custom:
#   id: settings.invalid
#   level: warn
#   remedy: Correct it in regohook's config or in the bundle's data.
findings contains {"rule": rego.metadata.rule(), "part": problem} if some problem in (problems.malformed | _unknown)

# regohook sets known.readers to "pack" where the pack alone reads the settings, and to "several" where other
# policies, with keys and ids of their own, read them too. Then it takes `regohook doctor` to tell a typo.
_unknown contains message if {
	known.readers != "several"
	some message in problems.unknown_keys
}

# A copy of the pack knows its own groups, but not those of the rules beside it.
_unknown contains message if {
	known.readers != "several"
	some [message, name] in problems.unknown_rules
	_is_ours(name)
}

_is_ours(_) if known.readers == "pack"

_is_ours(name) if problems.is_known(split(name, ".")[0])
