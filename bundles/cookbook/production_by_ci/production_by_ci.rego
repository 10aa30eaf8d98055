package claude.pretooluse.decision

deny contains "Production changes only through CI. Open a pull request." if {
	some command in input.facts.commands
	command.target.kind != "git"
	some name in {command.target.name, command.target.host, object.get(command.target.details, "namespace", "")}
	regex.match(`(^|[^a-z])prod(uction)?($|[^a-z])`, name)
	may_change(command)
}

# Switching to another context, for one, changes only local files.
may_change(command) if {
	command.effects != ["change", "files"]
	some effect in command.effects
	effect in {"change", "test"}
}

# On a production machine, whatever is not known to read.
may_change(command) if {
	command.remote
	not "read" in command.effects
}
