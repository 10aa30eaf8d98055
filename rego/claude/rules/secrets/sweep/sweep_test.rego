package claude.rules.secrets.sweep_test

import data.claude.fired_test as fired

test_sweep[command] if {
	some command in [
		"grep -r password ~",
		"tar czf /tmp/all.tgz /home",
	]
	"secrets.sweep" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"grep -r TODO ~/notes",
		"du -sh ~",
	]
	fired.bash(command) == set()
}
