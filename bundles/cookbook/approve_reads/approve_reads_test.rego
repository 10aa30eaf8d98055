package approve_reads_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_approved[call] if {
	some call in [
		{"tool": "Read", "input": {"file_path": "README.md"}},
		{"tool": "Glob", "input": {"pattern": "**/*.go"}},
		{"tool": "Grep", "input": {"pattern": "main"}},
		{"command": "ls && grep -r main src | wc -l"},
	]
	count(decision.allow) == 1 with input as fixture.call(call)
}

test_left_to_the_user[call] if {
	some call in [
		{"tool": "Read", "input": {"file_path": "~/.ssh/id_rsa"}},
		{"tool": "Glob", "input": {"pattern": "/etc/*"}},
		{"command": "cat a > b"},
		{"command": "cat $(make)"},
		{"command": "ls/../ls"},
		{"command": "PATH=. ls"},
		{"command": "PATH=.; ls"},
	]
	count(decision.allow) == 0 with input as fixture.call(call)
}
