# Questions about the files that a call runs.
package claude.lib.origin

import data.claude.lib.excerpt

# way(origin) tells how the call gets there, as in "`make fresh` runs `clean`, Makefile:5, ".
# It is empty for the call's own text.
way(origin) := $"`{excerpt.of(typed.text)}` runs {concat(", then ", stops)}, " if {
	typed := input.facts.commands[origin.via[0]]
	origins := array.flatten([[input.facts.commands[index].origin | some index in origin.via], origin])
	stops := [_stop(one, typed) | some i, one in origins; one.file != ""; _is_new(origins, i)]
} else := ""

# is_seen_through(command) holds for a task runner if all that it runs was read, and is known to the table of programs.
is_seen_through(command) if {
	own := {index | some index, other in input.facts.commands; other == command}
	inner := {index | some index, other in input.facts.commands; some caller in other.origin.via; caller in own}
	count(inner) > 0
	every index in inner {
		input.facts.commands[index].effects != []
	}
	every fact in array.concat(input.facts.code, [gap | some gap in input.facts.gaps; gap.kind != "unknown_word"]) {
		not fact.command in (own | inner)
	}
}

_is_new(origins, i) if {
	i + 1 == count(origins)
} else if {
	[origins[i].file, origins[i].line] != [origins[i + 1].file, origins[i + 1].line]
}

# A task that was typed is not named again.
_stop(origin, typed) := concat("", array.flatten([
	[$"`{excerpt.of(origin.task)}`, " | not origin.task in array.flatten(["", typed.args])],
	excerpt.of(trim_prefix(origin.file, $"{input.facts.project_dir}/")),
	[$":{origin.line}" | origin.line > 0],
]))
