package claude.lib.phrase_test

import data.claude.fixture
import data.claude.lib.phrase

_phrases := ["compose ... down -v|--volumes", "instances ... delete* !-n", "api -X=DELETE"]

test_select[command] if {
	some command, matches in {
		"docker compose -f dev.yaml down --volumes": 1,
		"docker compose down": 0,
		"acme instances web Delete-All": 1,
		"acme instances describe delete": 0,
		"acme instances delete -n": 0,
		"acme instances delete --dry-run": 0,
		"gh api -X DELETE": 1,
		"gh api -X GET": 0,
	}
	count(phrase.select(fixture.bash(command).facts.commands, _phrases)) == matches
}
