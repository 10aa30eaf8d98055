package listed_services_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_denied[call] if {
	some call in [
		{"tool": "mcp__mail__send", "input": {}},
		{"tool": "WebFetch", "input": {"url": "https://example.com.example.org/"}},
		{"command": "curl https://example.com@example.org/"},
		{"command": "wget example.org/a"},
	]
	count(decision.deny) == 1 with input as fixture.call(call)
}

test_listed[call] if {
	some call in [
		{"tool": "mcp__tracker__create_issue", "input": {}},
		{"tool": "ReadMcpResourceTool", "input": {"server": "docs", "uri": "note://one"}},
		{"tool": "WebFetch", "input": {"url": "https://a.b.Example.com:8443/"}},
		{"command": "git clone https://github.com/open-policy-agent/opa"},
	]
	count(decision.deny) == 0 with input as fixture.call(call)
}
