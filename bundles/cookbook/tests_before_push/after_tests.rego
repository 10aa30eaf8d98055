package claude.posttooluse.decision

# PostToolUse comes only after a command that succeeded. In `make test | tail`, that would be tail.
remember contains $"tests passed after {edits} edits" if {
	input.tool_input.command == "make test"
	not input.tool_input.run_in_background
	edits := object.get(input.facts.session.marks, "edit", 0)
}
