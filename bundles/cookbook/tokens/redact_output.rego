package claude.posttooluse.decision

import data.tokens

# Going through JSON keeps the response's shape, whatever the tool.
updatedToolOutput := json.unmarshal(regex.replace(text, tokens.pattern, "[redacted]")) if {
	text := json.marshal(input.tool_response)
	regex.match(tokens.pattern, text)
}
