# Checks data.claude.settings, so that a mistake in it is never silent.
package claude.lib.settings.problems

import data.claude.lib.level
import data.claude.lib.settings.known
import data.claude.settings

messages contains "settings must be an object" if type_name(settings) in {"array", "boolean", "number", "string"}

messages contains $"{key}: unknown setting" if {
	some key, _ in settings
	not key in array.concat(known.lists, ["rules", "exceptions"])
}

messages contains "rules: must map ids or groups to levels" if type_name(settings.rules) != "object"

messages contains $"rules.{name}: no such rule or group" if {
	some name, _ in settings.rules
	not _is_known(name)
}

messages contains $"rules.{name}: the level must be off, shadow, warn, ask or deny" if {
	some name, value in settings.rules
	not level.is_level(value)
}

messages contains $"{key}: must be a list" if {
	some key in array.concat(known.lists, ["exceptions"])
	type_name(settings[key]) != "array"
}

messages contains $"{key}[{i}]: must be a string" if {
	some key in known.lists
	some i, pattern in settings[key]
	not is_string(pattern)
}

messages contains $"exceptions[{i}]: takes rule and expires (YYYY-MM-DD), and may have project and reason" if {
	some i, exception in settings.exceptions
	not level.is_exception(exception)
}

messages contains $"exceptions[{i}]: no such rule or group" if {
	some i, exception in settings.exceptions
	level.is_exception(exception)
	not _is_known(exception.rule)
}

_is_known(name) if strings.any_prefix_match([$"{id}." | some id in _ids], $"{name}.")

_ids contains data.claude.rules[_][_].ids[_]
