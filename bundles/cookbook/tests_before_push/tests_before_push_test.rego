package tests_before_push_test

import data.claude.fixture
import data.claude.posttooluse
import data.claude.pretooluse

test_a_passing_run_is_remembered if {
	after := {"event": {"hook_event_name": "PostToolUse"}, "session": {"marks": {"edit": 2}}}
	passed := fixture.call(object.union(after, {"command": "make test"}))
	posttooluse.decision.remember == {"tests passed after 2 edits"} with input as passed
	posttooluse.decision.remember == set() with input as fixture.call(object.union(after, {"command": "make test || true"}))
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
