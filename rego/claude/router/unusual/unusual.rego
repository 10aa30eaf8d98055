# The signs that most commands lack.
package claude.router.unusual

lines contains concat(" ", ["endless", command.program]) if {
	some command in input.facts.commands
	command.endless
}

lines contains concat(" ", ["target", command.target.kind]) if {
	some command in input.facts.commands
	command.target.kind != ""
}

lines contains "production" if {
	some command in input.facts.commands
	command.target.kind != ""
	regex.match(`(?i)prod|prd|live`, json.marshal([command.target, ["prod" | data.claude.settings.production]]))
}

# The words that say what an unlisted program, or a task, does.
lines contains concat(" ", ["word", word]) if {
	some command in input.facts.commands
	command.effects in {[], ["run"]}
	start := array.flatten([command.program, command.subcommand, array.slice(command.operands, 0, 4)])
	some word in regex.find_n(`[A-Z]?[a-z]+`, concat(" ", start), 16)
}
