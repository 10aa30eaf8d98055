package audit_only_test

import data.claude.configchange
import data.claude.fixture
import data.claude.pretooluse
import data.claude.subagentstop

ids(decision) := {entry.id | some entry in decision.shadow}

test_tools if {
	ids(pretooluse.decision) == {"audit.shell"} with input as fixture.bash("ls")
	ids(pretooluse.decision) == {"audit.mcp"} with input as fixture.tool("mcp__tracker__create_issue", {})
	ids(pretooluse.decision) == set() with input as fixture.tool("Read", {"file_path": "README.md"})
}

test_config_change if {
	event := fixture.event({"hook_event_name": "ConfigChange", "source": "user_settings"})
	ids(configchange.decision) == {"audit.config"} with input as event
}

test_subagent_stop if {
	event := fixture.event({"hook_event_name": "SubagentStop", "agent_type": "Explore"})
	ids(subagentstop.decision) == {"audit.subagent"} with input as event
}
