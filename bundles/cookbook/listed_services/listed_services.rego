package claude.pretooluse.decision

deny contains $"Policy does not list the MCP server {input.facts.mcp.server}." if {
	input.facts.mcp.server != ""
	not input.facts.mcp.server in {"tracker", "docs"}
}

deny contains $"Policy does not list the host {url.host}." if {
	some url in input.facts.urls
	url.scheme in {"http", "https", "ws", "wss"}
	not glob.match("{github.com,example.com,**.example.com}", ["."], url.host)
}
