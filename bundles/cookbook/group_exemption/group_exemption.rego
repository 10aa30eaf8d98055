package claude.pretooluse.decision

deny contains "Only the SRE team's agents change a cluster." if {
	not "sre" in input.facts.groups
	some command in input.facts.commands
	command.program == "kubectl"
	"change" in command.effects
}
