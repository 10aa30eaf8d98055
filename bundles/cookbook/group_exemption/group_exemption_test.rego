package group_exemption_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_exemption[name] if {
	some name, [command, groups, denials] in {
		"a developer": ["kubectl apply -f app.yaml", ["staff"], 1],
		"a developer who looks": ["kubectl get pods", ["staff"], 0],
		"the team": ["kubectl apply -f app.yaml", ["sre", "staff"], 0],
	}
	count(decision.deny) == denials with input as fixture.call({"command": command, "groups": groups})
}
