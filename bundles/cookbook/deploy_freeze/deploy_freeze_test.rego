package deploy_freeze_test

import data.claude.fixture
import data.claude.pretooluse
import data.claude.sessionstart
import data.claude.userpromptsubmit

notice := "Policy freezes deployments until 2099-01-04T09:00:00Z: year-end close."

test_deployment_is_denied if {
	pretooluse.decision.deny == {notice} with input as fixture.bash("helm upgrade shop ./chart")
}

test_looking_is_not if {
	count(pretooluse.decision.deny) == 0 with input as fixture.bash("kubectl get pods")
}

test_freeze_ends if {
	count(pretooluse.decision.deny) == 0 with input as fixture.bash("helm upgrade shop ./chart")
		with data.freeze.until as "2020-01-01T00:00:00Z"
}

test_model_is_told_at_a_prompt if {
	prompt := fixture.event({"hook_event_name": "UserPromptSubmit", "prompt": "Ship it."})
	userpromptsubmit.decision.context == {notice} with input as prompt
}

test_model_is_told_after_compaction[source] if {
	some source, told in {"compact": {notice}, "startup": set()}
	start := fixture.event({"hook_event_name": "SessionStart", "source": source})
	sessionstart.decision.context == told with input as start
}
