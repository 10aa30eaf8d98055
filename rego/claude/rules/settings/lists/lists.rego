package claude.rules.settings.lists

import data.claude.lib.file
import data.claude.lib.settings.list

# METADATA
# title: Changing a protected path
# description: The path is listed in protected_paths.
# custom:
#   id: filesystem.protected
#   level: deny
#   remedy: Stop and tell the user what to change.
findings contains {"rule": rego.metadata.rule(), "subject": access} if {
	some access in file.changed
	list.covers("protected_paths", access)
}

# METADATA
# title: Reading or changing a listed secret
# description: The path is listed in secret_paths.
# custom:
#   id: secrets.listed
#   level: deny
#   remedy: Stop and tell the user what you need from it.
findings contains {"rule": rego.metadata.rule(), "subject": access} if {
	some access in file.local
	access.access != "list"
	list.covers("secret_paths", access)
}

# METADATA
# title: Reaching a host that is not permitted
# description: The host is in denied_hosts, or missing from allowed_hosts.
# custom:
#   id: web.host
#   level: deny
#   remedy: Tell the user which host you need and why.
findings contains {"rule": rego.metadata.rule(), "subject": url, "part": host} if {
	some url in input.facts.urls
	url.scheme != "file"
	host := trim_suffix(url.host, ".")
	list.bars("allowed_hosts", "denied_hosts", host)
}

# METADATA
# title: Using an MCP server that is not permitted
# description: The server is in denied_mcp_servers, or missing from allowed_mcp_servers.
# custom:
#   id: mcp.server
#   level: deny
#   remedy: Tell the user which server you need and why.
findings contains {"rule": rego.metadata.rule(), "part": server} if {
	some server in _servers
	list.bars("allowed_mcp_servers", "denied_mcp_servers", server)
}

_servers contains input.facts.mcp.server if input.facts.mcp.server != ""

_servers contains input.tool_input.server if {
	input.tool_name in {"ReadMcpResourceTool", "ListMcpResourcesTool"}
	is_string(input.tool_input.server)
}
