# The one place where levels, exceptions and approvals are applied to a finding. The pack comes here
# through lib.verdict, and regohook brings the findings of every other policy.
package claude.lib.standing

import data.claude.lib.approval
import data.claude.lib.exception
import data.claude.lib.level
import data.claude.settings

# of(finding) takes "id" and "level", and perhaps "subject", "approval" and "scope". It gives the "level"
# in force, with a "reason" if that is "waived", and an "approval_key" for an ask whose yes is remembered.
of(finding) := _under(level.chosen(finding), finding) if {
	not finding.level in {"allow", "context"}
} else := {"level": level.chosen(finding)} if {
	# Raising a group's level must not make a stop of what never objected.
	level.chosen(finding) in {"off", "shadow"}
} else := {"level": finding.level}

_under("off", _) := {"level": "off"}

_under(name, finding) := {"level": "waived", "reason": reason} if {
	name != "off"
	settings.exceptions != []
	lifting := [candidate | some candidate in exception.in_force(finding.id); exception.lifts(candidate, finding)][0]
	reason := object.get(lifting, "reason", "An exception in the settings lifts this.")
} else := _asked(approval.key(finding)) if {
	name == "ask"
	finding.approval
} else := {"level": name} if {
	name != "off"
}

_asked(key) := {"level": "waived", "reason": "A person approved this earlier in the session."} if {
	key in approval.given
} else := {"level": "ask", "approval_key": key}
