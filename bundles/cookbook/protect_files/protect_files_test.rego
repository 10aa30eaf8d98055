package protect_files_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_denied[call] if {
	some call in [
		{"tool": "Write", "input": {"file_path": ".env", "content": ""}},
		{"tool": "Edit", "input": {"file_path": "web/package-lock.json"}},
		{"tool": "Write", "input": {"file_path": `C:\work\app\.GIT\config`}, "project": "C:/work/app"},
		{"command": "cd web && echo A=1 >> ../.env"},
		{"command": "rm -rf .git"},
	]
	count(decision.deny) == 1 with input as fixture.call(call)
}

test_left_alone[command] if {
	some command in ["cat .env", "touch .env.example .gitignore", "git commit -m 'rm .env'"]
	count(decision.deny) == 0 with input as fixture.bash(command)
}
