package claude.pretooluse.decision

deny contains finding if {
	in_canary_ring
	some finding in new_rule
}

shadow contains finding if {
	not in_canary_ring
	some finding in new_rule
}

in_canary_ring if input.facts.labels.ring == "canary"

new_rule contains {"id": "acme.cluster", "reason": "A cluster changes only through the pipeline."} if {
	some command in input.facts.commands
	command.program == "kubectl"
	"change" in command.effects
}
