package claude.rules.secrets.store_test

import data.claude.fired_test as fired

test_destroy[command] if {
	some command in [
		`op vault delete Personal`,
		`pass rm -r work`,
		`security delete-keychain login.keychain`,
	]
	"secrets.destroy" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		`op item list`,
		`pass insert web/shop`,
	]
	fired.bash(command) == set()
}
