package claude.pretooluse.decision

remember contains "deploy" if {
	some command in input.facts.commands
	command.program == "make"
	"deploy" in command.args
}

deny contains "Policy allows three deploys a session. Tell the user what is left to do." if {
	"deploy" in remember
	input.facts.session.marks.deploy >= 3
}
