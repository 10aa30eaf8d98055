package claude.rules.git.push_test

import data.claude.fired_test as fired
import data.claude.fixture

test_force_push[command] if {
	some command in [
		"git push --force",
		"git push -uf origin topic",
		"git push origin +topic",
		"git push --mirror backup",
		"git -c remote.origin.mirror=true push",
		"git push --force-with-lease origin HEAD:refs/heads/main",
	]
	"git.force_push" in fired.bash(command)
}

test_delete_remote[command] if {
	some command in [
		"git push origin --delete topic",
		"git push origin :topic",
	]
	"git.delete_remote" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"git push",
		"git push origin main",
		"git push --tags --force-with-lease",
		"git push --force-with-lease",
		"git push -nf",
		"git push --dry-run --force origin main",
	]
	fired.bash(command) == set()
}

test_protected_branches[command] if {
	some command, want in {
		"git push": {"git.protected_push"},
		"git push origin HEAD": {"git.protected_push"},
		"git push --all": {"git.protected_push"},
		"git push --force-with-lease origin topic:release/2": {"git.protected_branch"},
		"git push origin :release/2": {"git.protected_branch", "git.delete_remote"},
		"git push -f": {"git.protected_branch", "git.force_push"},
		"git push origin release/1:topic": set(),
		"git push --tags": set(),
	}
	call := fixture.call({"command": command, "branch": "release/1"})
	fired.by(call) == want with data.claude.settings as {"protected_branches": ["release/*"]}
}
