# A rule's level under the settings.
package claude.lib.level

import data.claude.lib.exception
import data.claude.settings

# of({"id", "level"}) is the level in force for a rule: "off" under an exception that holds whatever the call does.
of(rule) := "off" if {
	settings.exceptions != []
	some lifting in exception.in_force(rule.id)
	object.filter(lifting, ["paths", "commands"]) == {}
} else := chosen(rule)

# chosen({"id", "level"}) is what settings.rules gives for the id, else for its group, else the rule's own level.
chosen(rule) := _level(settings.rules[rule.id]) if {
	rule.id in object.keys(_levels)
} else := _level(settings.rules[split(rule.id, ".")[0]]) if {
	split(rule.id, ".")[0] in object.keys(_levels)
} else := rule.level

# is_level(value) holds for what may stand in settings.rules. YAML reads a bare off as false.
is_level(false)

is_level(value) if {
	is_string(value)
	lower(value) in {"off", "shadow", "warn", "ask", "deny"}
}

_levels := settings.rules if is_object(settings.rules)

# A level that cannot be read may have meant the strictest.
_level(value) := "deny" if {
	not is_level(value)
} else := "off" if {
	value == false
} else := lower(value)
