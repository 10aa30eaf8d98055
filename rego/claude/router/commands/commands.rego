# The signs of the call's commands.
package claude.router.commands

lines contains concat(" ", [name, value, command.subcommand]) if {
	command := input.facts.commands[_]
	value := {
		"command": [command.program],
		"flag": command.flags,
		"env": object.keys(command.env),
		"stdin": command.stdin.from,
	}[name][_]
}

lines contains concat(" ", ["effect", command.effects[_], command.effects[_]]) if command := input.facts.commands[_]

lines contains data.claude.router.gaps.lines[_] if input.facts.commands[_].unknown[0]

lines contains data.claude.router.unusual.lines[_] if {
	command := input.facts.commands[_]
	[command.effects in {[], ["run"]}, command.target.kind, command.endless] != [false, "", false]
}
