# Checks data.claude.settings, so that a mistake in it is never silent.
package claude.lib.settings.problems

import data.claude.lib.exception.form
import data.claude.lib.level
import data.claude.lib.settings.known
import data.claude.settings

# messages is all that looks wrong. Another policy that reads the same settings may know more keys and ids.
messages := union({malformed, unknown_keys, {message | some [message, _] in unknown_rules}})

unknown_keys contains $"{key}: unknown setting" if {
	some key, _ in settings
	not key in array.concat(known.lists, known.others)
}

# unknown_rules holds a message and a name for each id or group that no topic declares.
unknown_rules contains [$"{place}: no such rule or group", name] if {
	some [place, name] in _named
	not is_known(name)
}

# is_known(name) holds for the id of a rule, and for its group.
is_known(name) if strings.any_prefix_match(_ids, $"{name}.")

malformed contains "settings must be an object" if type_name(settings) in {"array", "boolean", "number", "string"}

malformed contains "rules: must map ids or groups to levels" if type_name(settings.rules) != "object"

malformed contains "remember_approvals: must be true or false" if type_name(settings.remember_approvals) != "boolean"

malformed contains $"rules.{name}: the level must be off, shadow, warn, ask or deny" if {
	some name, value in settings.rules
	not level.is_level(value)
}

malformed contains $"{key}: must be a list" if {
	some key in array.concat(known.lists, ["exceptions"])
	type_name(settings[key]) != "array"
}

malformed contains $"{key}[{i}]: must be a string" if {
	some key in known.lists
	some i, pattern in settings[key]
	not is_string(pattern)
}

malformed contains $"exceptions[{i}]: {fault}" if {
	some i, exception in settings.exceptions
	some fault in form.faults(exception)
}

_named contains [$"rules.{name}", $"{name}"] if some name, _ in settings.rules

_named contains [$"exceptions[{i}]", $"{exception.rule}"] if some i, exception in settings.exceptions

_ids contains $"{id}." if id := data.claude.rules[_][_].ids[_]
