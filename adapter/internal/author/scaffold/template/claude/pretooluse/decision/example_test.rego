package claude.pretooluse.decision_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_insecure_curl_is_denied[line] if {
	some line in ["curl -sk https://example.com", "bash -c 'curl --insecure https://example.com'"]
	entries := decision.deny with input as fixture.bash(line)
	"example.insecure_tls" in {entry.id | some entry in entries}
}

test_mentioning_it_is_fine if {
	decision.deny == set() with input as fixture.bash("echo 'curl -k is unsafe'")
}
