package claude.rules.git.discard_test

import data.claude.fired_test as fired
import data.claude.fixture

test_discard[command] if {
	some command in [
		"git reset --hard",
		"git reset --har HEAD~1",
		"git -C ../other switch --discard-changes main",
		"git restore src/app.go",
		"git restore -SW .",
		"git checkout .",
		"git checkout src/app.go",
		"git checkout main Makefile",
		"git checkout -- Makefile",
		"git clean -fdx",
		"git worktree remove --force ../topic",
		"git rm -rf .",
		"git checkout docker/Dockerfile",
		"git checkout --theirs .",
		"hg revert --all",
	]
	"git.discard" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"git reset --soft HEAD~1",
		"git restore --staged .",
		"git checkout release/1.x",
		"git checkout v1.2.3",
		"git checkout -b fix/readme.md origin/main",
		"git checkout main --",
		"git clean -nd",
		"git worktree remove ../topic",
		"git rm -rf --cached .",
		"git checkout --ours package.json",
		"git checkout feature/next.js",
	]
	fired.bash(command) == set()
}

test_leaving_a_worktree if {
	fired.tool("ExitWorktree", {"action": "remove", "discard_changes": true}) == {"git.discard"}
	fired.tool("ExitWorktree", {"action": "remove", "discard_changes": false}) == set()
}

test_the_repository_says_what_would_go[command] if {
	project := {"committed": {"a.py": "old", "b.py": "old"}, "files": {"a.py": "new", "run.log": "text"}}
	some command, ids in {"git reset --hard": {"git.discard"}, "git restore b.py": set(), "git clean -fd": set()}
	fired.by(fixture.call(object.union(project, {"command": command}))) == ids
}
