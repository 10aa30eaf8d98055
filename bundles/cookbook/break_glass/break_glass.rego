package claude.pretooluse.decision

deny contains {"id": "acme.cluster", "reason": "A cluster changes only through the pipeline."} if {
	some command in input.facts.commands
	command.program == "kubectl"
	"change" in command.effects
}
