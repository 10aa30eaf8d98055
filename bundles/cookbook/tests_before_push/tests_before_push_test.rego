package tests_before_push_test

import data.claude.fixture
import data.claude.posttooluse
import data.claude.pretooluse

test_only_a_passing_run_is_remembered[name] if {
	some name, [command, response, marks] in {
		"passing": ["make test", {"stdout": "ok"}, {"tests passed after 2 edits"}],
		"failing": ["make test", "Error: Exit code 2", set()],
		"hidden": ["make test || true", {"stdout": ""}, set()],
	}
	event := {"hook_event_name": "PostToolUse", "tool_response": response}
	after := fixture.call({"command": command, "event": event, "session": {"marks": {"edit": 2}}})
	posttooluse.decision.remember == marks with input as after
}

test_push[name] if {
	some name, [marks, denials] in {
		"untested": [{}, 1],
		"tested": [{"edit": 2, "tests passed after 2 edits": 1}, 0],
		"edited since": [{"edit": 3, "tests passed after 2 edits": 1}, 1],
	}
	push := fixture.call({"command": "git push", "session": {"marks": marks}})
	count(pretooluse.decision.deny) == denials with input as push
}
