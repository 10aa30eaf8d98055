# The signs of the call's commands.
package claude.router.commands

lines contains $"{name} {value} {command.subcommand}" if {
	some command in input.facts.commands
	some name, values in {
		"command": [command.program],
		"effect": [$"{one} {other}" | some one in command.effects; some other in command.effects],
		"flag": [flag | command.subcommand != ""; some flag in command.flags],
		"env": object.keys(command.env),
		"stdin": command.stdin.from,
		"target": {command.target.kind} - {""},
		"unknown": [command.program | command.unknown != []],
		"endless": [command.program | command.endless],
	}
	some value in values
}

lines contains "production" if {
	some command in input.facts.commands
	command.target.kind != ""
	regex.match(`(?i)prod|prd|live`, json.marshal([command.target, ["prod" | data.claude.settings.production]]))
}

# The words that say what an unlisted program, or a task, does.
lines contains $"word {word}" if {
	some command in input.facts.commands
	command.effects in {[], ["run"]}
	start := array.flatten([command.program, command.subcommand, array.slice(command.operands, 0, 4)])
	some word in regex.find_n(`[A-Z]?[a-z]+`, concat(" ", start), 16)
}
