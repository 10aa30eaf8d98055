# What an entry of settings.exceptions must look like.
package claude.lib.exception.form

# faults(exception) is the set of what is wrong with it. One with a fault is not honoured: with a
# misspelt "paths" it would apply everywhere.
faults(exception) := {"must have rule and expires"} if {
	not is_object(exception)
} else := union({
	{$"{key} is missing" | some key in ({"rule", "expires"} - object.keys(exception))},
	{_fault(key, value) | some key, value in exception},
})

# end(expires) is [the local date and time, the offset from UTC]. Dates are compared as text, since
# time.parse_rfc3339_ns fails the whole call on one past the year 2262.
end(expires) := [$"{match[1]}T{match[2]}", match[3]] if {
	some match in regex.find_all_string_submatch_n(_moment, expires, 1)
	not regex.match(`-(02-3.|(0[469]|11)-31)`, match[1])
}

_moment := concat("", [
	`^(\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))`,
	`(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d)?)(?:\.\d+)?(Z|[+-]\d\d:\d\d))?$`,
])

_fault(key, value) := $"{key} must be a list of strings, and not empty" if {
	key in {"paths", "commands", "users", "groups"}
	[type_name(value), {type_name(item) | some item in value}] != ["array", {"string"}]
} else := $"{key} is none of rule, expires, reason, project, paths, commands, users and groups" if {
	not key in {"rule", "expires", "reason", "project", "paths", "commands", "users", "groups"}
} else := $"{key} must be a string" if {
	key in {"rule", "expires", "reason", "project"}
	not is_string(value)
} else := "expires must be never, a day as in 2027-03-01, or a time with its zone as in 2027-03-01T18:00:00Z" if {
	key == "expires"
	value != "never"
	not end(value)
}
