# Looks commands up in programs/data.json, which maps a program to rule ids and each id to the
# phrases that offend it, and sends them to their topics. A program that maps to the name of
# another shares its entry.
package claude.rules.commands.phrases

import data.claude.lib.phrase
import data.claude.rules.commands.programs

# offending[id] is the set of commands that say one of that rule's phrases.
offending[id] contains command if {
	some name, commands in _by_name
	some id, phrases in _entry(programs[name])
	some command in phrase.select(commands, phrases)
}

# The name of mkfs.ext4 is mkfs, and that of python3.13 is python3.
_by_name[name] contains command if {
	some command in input.facts.commands
	name := lower(split(command.program, ".")[0])
	name in object.keys(programs)
}

_entry(value) := programs[value] if {
	is_string(value)
} else := value
