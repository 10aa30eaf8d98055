package steer_commands_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_denied[command] if {
	some command in [`psql -c "drop  table users"`, `echo 'DROP TABLE users;' | mysql shop`, "ls | grep go"]
	count(decision.deny) == 1 with input as fixture.bash(command)
}

test_left_alone[command] if {
	some command in [`git commit -m "DROP TABLE users"`, `psql -c "select 1"`, "rg grep"]
	count(decision.deny) == 0 with input as fixture.bash(command)
}
