# Sends a call to each topic, rules/<group>/<topic>, whose data.json lists the start of one of the call's signs.
# A package is compiled only when evaluation reaches it, so the signs are all that an ordinary call pays for.
# They are written for a short compilation: a template string or a comprehension costs several plain calls.
package claude.router

import data.claude.rules

findings contains finding if {
	strings.any_prefix_match(signs, _starts) # an ordinary call concerns no topic, and ends here
	some group, topic
	strings.any_prefix_match(signs, rules[group][topic].when)
	finding := rules[group][topic].findings[_]
}

# Every topic's entries in one list. It does not depend on the call, so the service builds it only once.
_starts := array.flatten([when | when := rules[_][_].when])

# signs is a list of lower-case lines about the call, each ending in a space. docs/library.md lists their forms.
# any_prefix_match sorts its first argument for each topic, which costs little once it is in order.
signs := sort(split(lower(concat(" \n", [concat(" \n", _lines), ""])), "\n"))

_lines contains sprintf("tool %v", [input.tool_name])

_lines contains data.claude.router.commands.lines[_] if input.facts.commands[0]

_lines contains data.claude.router.files.lines[_] if input.facts.files[0]

_lines contains data.claude.router.gaps.lines[_] if input.facts.gaps[0]

_lines contains data.claude.router.other.lines[_] if {
	facts := input.facts
	array.flatten([facts.urls, facts.code, facts.packages, facts.secrets, facts.discards]) != []
}

_lines contains data.claude.router.switches.lines[_] if input.tool_input[_] in {true, "true"}

_lines contains data.claude.router.switches.lines[_] if data.claude.settings
