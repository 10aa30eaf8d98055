package claude.rules.git.hooks_test

import data.claude.fired_test as fired

test_skip_hooks[command] if {
	some command in [
		"git commit --no-verify -m wip",
		"git commit -anm wip",
		"git -c core.hooksPath=/dev/null commit -m wip",
		"git config core.hooksPath /dev/null",
		"HUSKY=0 git push",
		"pre-commit uninstall",
	]
	"git.skip_hooks" in fired.bash(command)
}

test_stored_command[command] if {
	some command in ["git config alias.st '!sh x'", "git config --global core.sshCommand ./x"]
	"git.stored_command" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"git commit -m 'never use --no-verify'",
		"git config --get core.hooksPath",
		"git merge -n topic",
		"git config alias.st status",
		"git log -n 3",
		"git config core.hooksPath .githooks",
		"git config --get-regexp filter.lfs url",
	]
	fired.bash(command) == set()
}
