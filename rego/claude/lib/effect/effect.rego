# Finds commands by what the table of programs says that they do.
package claude.lib.effect

# commands("destroy cloud|cluster") is the set of the call's commands that have each of the effects.
commands(effects) := {command |
	wanted := [{effect | some effect in split(choices, "|")} | some choices in split(effects, " ")]
	some command in input.facts.commands
	given := {effect | some effect in command.effects}
	every choices in wanted {
		choices & given != set()
	}
}
