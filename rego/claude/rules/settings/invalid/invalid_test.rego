package claude.rules.settings.invalid_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_a_mistake_is_reported_on_an_ordinary_call if {
	call := fixture.bash("git push")
	warnings := decision.warn with input as call with data.claude.settings as {"rules": {"git.forcepush": "deny"}}
	some warning in warnings
	warning.id == "settings.invalid"
	contains(warning.reason, "rules.git.forcepush: no such rule")
}
