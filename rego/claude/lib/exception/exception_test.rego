package claude.lib.exception_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_lifts_only_what_it_matches[command] if {
	exceptions := [
		{"rule": "secrets.read", "paths": ["~/.aws/credentials", "config"], "expires": "never"},
		{"rule": "git", "commands": ["git push --force origin topic-*"], "expires": "never"},
		{"rule": "system", "paths": ["/etc/nginx"], "expires": "never"},
	]
	some command, left in {
		"cat ~/.aws/credentials config/.env": set(),
		"cat ~/.aws/credentials .env": {"secrets.read"},
		"cat ~/.aws/cred*": {"secrets.read"},
		"cat config/$UP/.env": {"secrets.read"},
		"cd src && /usr/bin/git push --force origin 'topic-7'": set(),
		"git push --force origin topic-7; git push --force origin main": {"git.force_push"},
		"echo x > /etc/nginx/a.conf; reboot": {"system.power"},
	}
	call := fixture.bash(command)
	stops := decision.deny | decision.ask with input as call with data.claude.settings as {"exceptions": exceptions}
	{entry.id | some entry in stops} == left
}

test_a_lifted_finding_is_logged_with_the_reason if {
	call := fixture.bash("git push --force")
	exception := {"rule": "git", "expires": "never", "reason": "INC-7"}
	logged := decision.shadow with input as call with data.claude.settings as {"exceptions": [exception]}
	logged == {{"id": "git.force_push", "reason": "INC-7", "waived": true}}
}
