package defer_deploys_test

import data.claude.fixture
import data.claude.pretooluse.decision

deployment := fixture.call({"command": "make build deploy", "event": {"tool_use_id": "toolu_1"}})

test_deployment_waits if {
	count(decision.defer) == 1 with input as deployment with data.approved_calls as ["toolu_2"]
}

test_approved_call_goes_on if {
	count(decision.defer) == 0 with input as deployment with data.approved_calls as ["toolu_1"]
}

test_build_goes_on if {
	count(decision.defer) == 0 with input as fixture.bash("make build")
}
