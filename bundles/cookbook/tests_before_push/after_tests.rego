package claude.posttooluse.decision

# Only a command that succeeds has an object for its response. In `make test | tail`, that would be tail.
remember contains $"tests passed after {edits} edits" if {
	input.tool_input.command == "make test"
	is_object(input.tool_response)
	not input.tool_input.run_in_background
	edits := object.get(input.facts.session.marks, "edit", 0)
}
