package claude.pretooluse.decision

deny contains "Policy allows only the Explore and Plan subagents." if {
	input.tool_name == "Agent"
	not object.get(input.tool_input, "subagent_type", "") in {"Explore", "Plan"}
}

deny contains "Policy does not allow Opus for subagents." if {
	input.tool_name == "Agent"
	contains(input.tool_input.model, "opus")
}
