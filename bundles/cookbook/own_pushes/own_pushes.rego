package claude.pretooluse.decision

deny contains "Policy allows a push only to the organisation's repositories." if {
	some command in input.facts.commands
	command.target.kind == "git"
	not stays_home(command.target)
}

# There are no URLs when they cannot be known.
stays_home(target) if {
	target.urls != []
	every url in target.urls {
		regex.match(`^(https://git\.example\.com/|git@git\.example\.com:)acme/\w[\w.-]*$`, url)
	}
}
