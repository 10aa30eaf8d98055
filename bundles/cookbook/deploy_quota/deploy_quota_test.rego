package deploy_quota_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_quota[name] if {
	some name, [command, deploys, denials] in {
		"the third": ["make deploy", 2, 0],
		"the fourth": ["make deploy", 3, 1],
		"other work": ["make test", 3, 0],
	}
	call := fixture.call({"command": command, "session": {"marks": {"deploy": deploys}}})
	count(decision.deny) == denials with input as call
}
