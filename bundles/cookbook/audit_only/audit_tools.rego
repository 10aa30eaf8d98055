package claude.pretooluse.decision

shadow contains {"id": "audit.shell", "reason": "A shell command."} if input.tool_name == "Bash"

shadow contains {"id": "audit.mcp", "reason": "An MCP call."} if input.facts.mcp.server != ""
