package claude.rules.settings.lists_test

import data.claude.fired_test as fired
import data.claude.fixture

test_paths[command] if {
	some command, want in {
		"rm db/migrations/001.sql": {"filesystem.protected"},
		"echo x > api/Types.gen.go": {"filesystem.protected"},
		"rm -rf deploy": {"filesystem.protected"},
		"cat ~/customers/list.csv": {"secrets.listed"},
		"cat db/migrations/001.sql": set(),
		"echo x > deploy/dev.yaml": set(),
		"ls ~/customers": set(),
	}
	fired.bash(command) == want with data.claude.settings as {
		"protected_paths": ["migrations/", "*.gen.go", "./deploy/prod/**"],
		"secret_paths": ["~/customers"],
	}
}

test_hosts[url] if {
	some url, want in {
		"https://docs.example.com/": set(),
		"https://PASTE.example.com./": {"web.host"},
		"https://docs.example.com.example.org/": {"web.host"},
	}
	fired.tool("WebFetch", {"url": url, "prompt": ""}) == want with data.claude.settings as {
		"allowed_hosts": ["*.example.com"],
		"denied_hosts": ["paste.example.com"],
	}
}

test_servers[[settings, call.tool_name]] if {
	some settings, want in {
		{"allowed_mcp_servers": ["track*"]}: set(),
		{"allowed_mcp_servers": []}: {"mcp.server"},
		{"allowed_mcp_servers": "github"}: {"mcp.server"},
		{"denied_mcp_servers": ["tracker"]}: {"mcp.server"},
	}
	some call in [fixture.tool("mcp__tracker__search", {}), fixture.tool("ReadMcpResourceTool", {"server": "tracker"})]
	fired.by(call) == want with data.claude.settings as settings
}
