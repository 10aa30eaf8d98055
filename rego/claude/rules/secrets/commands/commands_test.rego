package claude.rules.secrets.commands_test

import data.claude.rules.fired_test as fired

test_print[command] if {
	some command in [
		"gh auth token",
		"kubectl get secret db -o yaml",
		"git credential fill",
	]
	"secrets.print" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"kubectl get secrets",
		"gh auth status",
	]
	fired.bash(command) == set()
}
