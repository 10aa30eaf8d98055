package claude.lib.settings.problems_test

import data.claude.lib.settings.problems

test_sound_settings if {
	problems.messages == set() with data.claude.settings as {
		"rules": {"git": false, "git.force_push": "deny"},
		"protected_branches": ["main"],
		"exceptions": [{"rule": "infra.destroy", "expires": "2020-01-01"}],
	}
}

test_mistake_is_named[settings] if {
	some settings, start in {
		"strict": "settings must be an object",
		{"protected_branch": ["main"]}: "protected_branch: unknown",
		{"rules": "off"}: "rules: must map",
		{"rules": {"git.force": "deny"}}: "rules.git.force: no such rule",
		{"rules": {"git": "block"}}: "rules.git: the level",
		{"denied_hosts": "example.com"}: "denied_hosts: must be a list",
		{"protected_branches": [1.5]}: "protected_branches[0]: must be a string",
		{"exceptions": [{"rule": "git", "expires": "1 March"}]}: "exceptions[0]: expires must be",
		{"exceptions": [{"rule": "git"}]}: "exceptions[0]: expires is missing",
		{"exceptions": [{"rule": "git", "expires": "never", "path": ["a"]}]}: "exceptions[0]: path is none of",
		{"exceptions": [{"rule": "git", "expires": "never", "reason": 7}]}: "exceptions[0]: reason must be a string",
		{"remember_approvals": "no"}: "remember_approvals: must be",
		{"exceptions": [{"rule": "gti", "expires": "2027-03-01"}]}: "exceptions[0]: no such rule",
	}
	messages := problems.messages with data.claude.settings as settings
	count(messages) == 1
	strings.any_prefix_match(messages, start)
}
