# The signs of the call's commands.
package claude.router.commands

import data.claude.rules.commands as table

lines contains $"{name} {value} {command.subcommand}" if {
	some command in input.facts.commands
	some name, values in {
		"command": [command.program],
		"effect": command.effects,
		"flag": [flag | command.subcommand != ""; some flag in command.flags],
		"env": object.keys(command.env),
		"stdin": command.stdin.from,
		"target": {command.target.kind} - {""},
		"unknown": [command.program | command.unknown != []],
		"endless": [command.program | command.endless],
	}
	some value in values
}

lines contains $"verb {verb}" if {
	some command in input.facts.commands
	some verb in regex.find_n(`delete|destroy|drop|erase|nuke|purge|reset|terminate|wipe`, concat(" ", array.slice(command.args, 0, 4)), -1)
}

lines contains $"offence {id}" if {
	_runs_listed_program
	some id, _ in table.phrases.offending
}

_runs_listed_program if {
	some command in input.facts.commands
	name := lower(split(command.program, ".")[0])
	table.programs[name]
	every length in [1, 2] {
		not concat(" ", array.flatten([name, array.slice(command.args, 0, length)])) in table.routine
	}
}
