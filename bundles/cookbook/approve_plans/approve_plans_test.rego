package approve_plans_test

import data.claude.fixture
import data.claude.permissionrequest.decision

request(tool) := fixture.call({"tool": tool, "input": {}, "event": {"hook_event_name": "PermissionRequest"}})

test_plan_is_approved if {
	result := decision with input as request("ExitPlanMode")
	count(result.allow) == 1
	result.updatedInput == {}
	result.updatedPermissions[0].mode == "acceptEdits"
}

test_other_requests_are_left_to_the_user if {
	decision == {"allow": set()} with input as request("AskUserQuestion")
}
