package claude.userpromptsubmit.decision_test

import data.claude.fixture
import data.claude.userpromptsubmit.decision

test_mention[prompt] if {
	some prompt, want in {
		"why does @.env fail?": {"secrets.mention"},
		"compare @~/.aws/credentials": {"secrets.mention"},
		"read @customers.csv": {"secrets.mention"},
		"copy @.env.example to .env": set(),
		"never read .env": set(),
	}
	call := fixture.event({"hook_event_name": "UserPromptSubmit", "prompt": prompt})
	entries := decision.deny with input as call with data.claude.settings as {"secret_paths": ["customers.*"]}
	{entry.id | some entry in entries} == want
}

test_softer_levels[level] if {
	call := fixture.event({"hook_event_name": "UserPromptSubmit", "prompt": "why does @.env fail?"})
	some level, key in {"ask": "warn", "warn": "warn", "shadow": "shadow"}
	count(decision[key]) == 1 with input as call with data.claude.settings as {"rules": {"secrets": level}}
}
