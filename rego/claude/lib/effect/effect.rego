# Finds commands by what the table of programs says that they do.
package claude.lib.effect

# commands("destroy cloud|cluster") is the set of the call's commands that have each of the effects.
commands(effects) := {command |
	some command in input.facts.commands
	every choices in split(effects, " ") {
		some effect in split(choices, "|")
		effect in command.effects
	}
}
