package claude.configchange.decision_test

import data.claude.configchange.decision
import data.claude.fixture

test_change[[source, settings]] if {
	some [source, settings, want] in [
		["local_settings", {"disable_all_hooks": true}, {"self.config_change"}],
		["user_settings", {"env": ["CLAUDE_CODE_SHELL_PREFIX"]}, {"self.config_change"}],
		["user_settings", {"env": ["EDITOR"]}, set()],
		["policy_settings", {"disable_all_hooks": true}, set()],
	]
	entries := decision.deny with input as _change(source, settings)
	{entry.id | some entry in entries} == want
}

test_softer_levels[level] if {
	call := _change("local_settings", {"disable_all_hooks": true})
	some level, key in {"ask": "deny", "warn": "warn", "shadow": "shadow"}
	count(decision[key]) == 1 with input as call with data.claude.settings as {"rules": {"self": level}}
}

_change(source, settings) := object.union(
	fixture.event({"hook_event_name": "ConfigChange"}),
	{"source": source, "facts": {"claude_settings": settings}},
)
