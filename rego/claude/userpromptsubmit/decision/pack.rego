# The pack's verdict on a prompt, whose @file mentions are read without a tool call.
package claude.userpromptsubmit.decision

import data.claude.lib.verdict
import data.claude.rules.secrets.mention

# A prompt cannot be put to the user, who has just typed it, so a rule at ask warns.
deny contains entry if some entry in _pack.deny

warn contains entry if some entry in (_pack.warn | _pack.ask)

shadow contains entry if some entry in _pack.shadow

_pack := verdict.by_level(mention.findings) if count(input.facts.files) > 0
