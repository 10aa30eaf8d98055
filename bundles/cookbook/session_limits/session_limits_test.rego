package session_limits_test

import data.claude.fixture
import data.claude.premodelswitch
import data.claude.pretooluse
import data.claude.stop

test_stop[message] if {
	some message, denials in {"Done.": 1, "Done.\nTests: 12 pass": 0}
	event := fixture.event({"hook_event_name": "Stop", "last_assistant_message": message})
	count(stop.decision.deny) == denials with input as event
}

test_subagents[agent] if {
	some agent, denials in {
		{"subagent_type": "Explore"}: 0,
		{"subagent_type": "Plan", "model": "opus"}: 1,
		{"subagent_type": "general-purpose"}: 1,
		{"prompt": "The default type is general-purpose."}: 1,
	}
	count(pretooluse.decision.deny) == denials with input as fixture.tool("Agent", agent)
}

test_model_switch[model] if {
	some model, denials in {"claude-opus-5-6": 1, "claude-sonnet-5-6": 0}
	event := fixture.event({"hook_event_name": "PreModelSwitch", "to_model": model})
	count(premodelswitch.decision.deny) == denials with input as event
}
