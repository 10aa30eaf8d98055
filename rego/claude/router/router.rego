# Sends a call to each topic, rules/<group>/<topic>, whose data.json lists the start of one of the call's signs.
# A package is compiled only when evaluation reaches it, so the signs are all that an ordinary call pays for.
package claude.router

import data.claude.router
import data.claude.rules

findings := {finding |
	some group, topic
	strings.any_prefix_match(signs, rules[group][topic].when)
	some finding in rules[group][topic].findings
}

# signs is a list of lower-case lines about the call, each ending in a space. docs/library.md lists their forms.
signs := split(
	lower(concat(" \n", array.flatten([
		$"tool {input.tool_name}",
		[$"input {name}" | input.tool_input[name] in {true, "true"}],
		["settings" | some value in data.claude.settings; not value in {[], {}}],
		["secret" | input.facts.secrets != []],
		[$"setting {name}" | data.claude.settings[name]],
		[$"discard {item.state}" | item := input.facts.discards[_].unsaved[_]],
		[router.commands.lines[_] | input.facts.commands != []],
		[router.files.lines[_] | input.facts.files != []],
		[router.other.lines[_] | array.flatten([input.facts.urls, input.facts.code, input.facts.gaps, input.facts.packages]) != []],
		"",
	]))),
	"\n",
)
