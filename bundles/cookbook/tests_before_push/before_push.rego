package claude.pretooluse.decision

remember contains "edit" if {
	some file in input.facts.files
	file.access in {"write", "delete"}
	file.zone == "project"
}

deny contains "Run `make test` alone, after the last edit, and push once it passes." if {
	edits := object.get(input.facts.session.marks, "edit", 0) + count(remember)
	some command in input.facts.commands
	[command.program, command.subcommand] == ["git", "push"]
	not input.facts.session.marks[$"tests passed after {edits} edits"]
}
