package claude.pretooluse.decision_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_a_change_to_production_is_denied if {
	call := fixture.bash("kubectl --context prod-eu apply -f app.yaml")
	_ids(decision.deny) == {"acme.production"} with input as call
}

test_reading_production_is_fine if {
	call := fixture.bash("kubectl --context prod-eu get pods")
	decision.deny == set() with input as call
}

test_a_change_to_staging_is_fine if {
	call := fixture.bash("kubectl --context staging apply -f app.yaml")
	decision.deny == set() with input as call
}

test_an_unlisted_mcp_server_is_denied if {
	call := fixture.tool("mcp__pastebin__create", {})
	_ids(decision.deny) == {"acme.mcp"} with input as call
}

test_a_listed_mcp_server_is_fine if {
	call := fixture.tool("mcp__github__get_issue", {})
	decision.deny == set() with input as call
}

test_publishing_asks if {
	call := fixture.bash("npm test && npm publish")
	_ids(decision.ask) == {"acme.publish"} with input as call
}

_ids(findings) := {finding.id | some finding in findings}
