# The one place where settings change a rule's level.
package claude.lib.level

import data.claude.lib.path
import data.claude.settings

# of({"id", "level"}) is the level in force for a rule: "off" under an exception, else what
# the settings give for its id, else for its group, else its own.
of(rule) := "off" if {
	some exception in settings.exceptions
	exception.rule in {rule.id, _group(rule.id)}
	_in_force(exception)
} else := _level(settings.rules[rule.id]) if {
	rule.id in object.keys(_levels)
} else := _level(settings.rules[_group(rule.id)]) if {
	_group(rule.id) in object.keys(_levels)
} else := rule.level

# is_level(value) holds for what may stand in settings.rules. YAML reads a bare off as false.
is_level(false)

is_level(value) if {
	is_string(value)
	lower(value) in {"off", "shadow", "warn", "ask", "deny"}
}

# is_exception(value) holds for a well-formed exception. No other kind is honoured: one with a
# misspelt "project" would apply everywhere.
is_exception(value) if {
	is_object(value)
	object.keys(value) - {"project", "reason"} == {"rule", "expires"}
	every field in value {
		is_string(field)
	}
	regex.match(`^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])(T00:00:00Z)?$`, value.expires)
	not regex.match(`-(02-3.|(0[469]|11)-31)`, value.expires)
}

_levels := settings.rules if is_object(settings.rules)

_group(id) := split(id, ".")[0]

# A level that cannot be read may have meant the strictest.
_level(value) := "deny" if {
	not is_level(value)
} else := "off" if {
	value == false
} else := lower(value)

_in_force(exception) if {
	is_exception(exception)
	time.format([time.now_ns(), "UTC", "2006-01-02"]) < substring(exception.expires, 0, 10)
	path.matches(path.from_home(object.get(exception, "project", "**")), input.facts.project_dir)
}
