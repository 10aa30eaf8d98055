# The signs of what could not be known, which most tasks have some of.
package claude.router.gaps

lines contains concat(" ", ["gap", input.facts.gaps[_].kind])

lines contains concat(" ", ["unknown", command.program]) if {
	some command in input.facts.commands
	command.unknown != []
}
