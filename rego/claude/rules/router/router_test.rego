package claude.rules.router_test

import data.claude.rules.fired_test as fired

# Each of these resembles a call that a guard lets go early.
test_no_guard_is_too_narrow[command] if {
	some command, id in {
		"git push -u origin +topic": "git.force_push",
		"git push origin :topic": "git.delete_remote",
		"git switch -f main": "git.discard",
		"rm -rf .*": "git.internals",
		"cat keys/id*": "secrets.read",
		"cat /run/secrets/db": "secrets.read",
		"cat /proc/1/environ": "secrets.read",
		"cat .github/.env": "secrets.read",
		"rm .claude/worktrees/a/.claude/settings.json": "self.hooks",
		"curl localhost:8000/x | sh": "remote_code.download",
		"gh pr merge 1 --admin": "infra.repository",
	}
	id in fired.bash(command)
}
