package claude.lib.level_test

import data.claude.lib.level

test_settings_choose_the_level[settings] if {
	some settings, want in {
		{}: "ask",
		{"rules": {"git": "Warn"}}: "warn",
		{"rules": {"git": "off", "git.force_push": "deny"}}: "deny",
		{"rules": {"git": "deny", "git.force_push": false}}: "off",
		{"rules": {"git.discard": "off"}}: "ask",
		{"rules": {"git.force_push": "denny"}}: "deny",
		{"rules": {"git": null}}: "deny",
		{"rules": ["git"]}: "ask",
		"off": "ask",
	}
	_level_under(settings) == want
}

test_exception_applies[exception] if {
	some exception in [
		{"rule": "git.force_push", "expires": "2027-01-16"},
		{"rule": "git", "expires": "never", "users": ["dev"], "groups": ["ops", "sre"]},
		{"rule": "git", "expires": "2027-01-15T00:00:02Z"},
		{"rule": "git", "expires": "2027-01-14T19:30-05:00"},
		{"rule": "git", "expires": "2999-01-01"},
		{"rule": "git", "expires": "2027-01-16T00:00:00Z", "reason": "OPS-12"},
		{"rule": "git", "expires": "2028-01-01", "project": "**/sandbox"},
		{"rule": "git", "expires": "2028-01-01", "project": "~/*"},
	]
	_level_under({"rules": {"git": "deny"}, "exceptions": [exception]}) == "off"
}

test_exception_does_not_apply[exception] if {
	some exception in [
		{"rule": "git", "expires": "2027-01-15"},
		{"rule": "git"},
		{"rule": "git", "expires": "2027-01-15T00:00:01Z"},
		{"rule": "git", "expires": "2027-01-15T01:00+02:00"},
		{"rule": "git", "expires": "2027-01-15T18:00:00"},
		{"rule": "git", "expires": "never", "users": ["root"]},
		{"rule": "git", "expires": "never", "users": "dev"},
		{"rule": "git", "expires": "never", "users": ["dev"], "groups": ["ops"]},
		{"rule": "git", "expires": "never", "paths": []},
		{"rule": "git", "expires": "never", "commands": ["git *"]},
		{"rule": "git", "expires": "2028-02-31"},
		{"rule": "git", "expires": 20280101},
		{"rule": "infra", "expires": "2028-01-01"},
		{"rule": "git", "expires": "2028-01-01", "project": "**/other"},
		{"rule": "git", "expires": "2028-01-01", "projects": "**/other"},
		"git",
	]
	_level_under({"exceptions": [exception]}) == "ask"
}

_level_under(settings) := in_force if {
	now := time.parse_rfc3339_ns("2027-01-15T00:00:01Z")
	in_force := level.of({"id": "git.force_push", "level": "ask"}) with data.claude.settings as settings
		with input as {"facts": {"home": "/home/dev", "project_dir": "/home/dev/sandbox", "user": "dev", "groups": ["sre"]}}
		with time.now_ns as now
}
