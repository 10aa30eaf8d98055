package claude.rules.git.internals_test

import data.claude.fired_test as fired

test_internals[command] if {
	some command in [
		"rm -rf .git",
		"rm -rf .g*",
		"echo x > .git/HEAD",
	]
	"git.internals" in fired.bash(command)
}

test_setup[command] if {
	some command in ["echo exit > .git/hooks/pre-commit", "chmod -x .git/hooks/pre-commit"]
	fired.bash(command) == {"git.setup"}
}

test_setup_by_tool if {
	"git.setup" in fired.tool("Edit", {"file_path": ".git/config", "old_string": "a", "new_string": "b"})
}

test_passes[command] if {
	some command in [
		"rm .git/index.lock",
		"echo notes >> .git/info/exclude",
		"cat .git/config",
		"echo dist >> .gitignore",
		"rm -rf /tmp/clone/.git",
		"rm -f *.log",
		"chmod +x .git/hooks/pre-commit",
	]
	fired.bash(command) == set()
}
