# The pack's verdict on a settings file that changed during a session, whoever changed it.
package claude.configchange.decision

import data.claude.lib.verdict
import data.claude.rules.self.config_change

# A change cannot be put to the user, so a rule at ask refuses it.
deny contains entry if some entry in (_pack.deny | _pack.ask)

warn contains entry if some entry in _pack.warn

shadow contains entry if some entry in _pack.shadow

_pack := verdict.by_level(config_change.findings)
