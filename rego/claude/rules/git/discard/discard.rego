package claude.rules.git.discard

import data.claude.lib.command
import data.claude.lib.effect
import data.claude.lib.loss

# METADATA
# title: Discarding uncommitted work
# description: Git keeps no copy of changes that were never committed.
# custom:
#   id: git.discard
#   level: ask
#   remedy: Set them aside with `git stash --include-untracked`, which can be undone.
findings contains object.union({"rule": rego.metadata.rule(), "subject": subject}, loss.detail(_lost(subject))) if {
	some subject in _subjects
}

_lost(git) := [item | some item in loss.by_git(git); item.state != "commits"]

_subjects contains git if {
	some discard in input.facts.discards
	discard.unsaved != []
	git := input.facts.commands[discard.command]
	_lost(git) != []
}

# Where the repository could not tell, the command's words decide.
_subjects contains git if {
	some git in _discards
	not loss.is_known(git)
}

_subjects contains other if {
	some other in effect.commands("destroy worktree")
	other.program != "git"
}

_subjects contains {"text": "ExitWorktree with discard_changes"} if {
	input.tool_name == "ExitWorktree"
	input.tool_input.discard_changes == true
}

_discards contains git if {
	some subcommand, flags in {
		"checkout": {"-f", "--force", "--pathspec-from-file"},
		"checkout-index": {"-f", "--force"},
		"read-tree": {"--reset"},
		"reset": {"--hard", "--merge"},
		"restore": {"-W", "--worktree"},
		"switch": {"-f", "--force", "--discard-changes"},
	}
	some git in command.git(subcommand)
	command.has_flag(git, flags)
}

_discards contains git if {
	some git in command.git("restore")
	not command.has_flag(git, {"-S", "--staged", "-h"})
	not _settles_conflict(git)
}

_discards contains git if {
	some git in command.git("checkout")
	_names_files(git)
	not _settles_conflict(git)
}

# Without -f, clean still deletes when clean.requireForce is off.
_discards contains git if {
	some git in command.git("clean")
	not command.has_flag(git, {"-n", "--dry-run", "-i", "--interactive", "-h"})
}

_discards contains git if {
	some [subcommand, action] in [["worktree", "remove"], ["submodule", "deinit"], ["submodule", "update"], ["rm", "."]]
	some git in command.git(subcommand)
	git.operands[0] == action
	command.has_flag(git, {"-f", "--force"})
	not "--cached" in git.flags
}

_names_files(git) if {
	some i, "--" in git.args
	i < count(git.args) - 1
}

_names_files(git) if {
	not _makes_branch(git)

	# These are values of --track and --recurse-submodules.
	modes := {"checkout", "direct", "inherit", "on-demand"}
	count([operand | some operand in git.operands; not operand in modes]) > 1
}

# One operand may be a branch or a file. Only a file starts with a dot or has an extension.
_names_files(git) if {
	not _makes_branch(git)
	regex.match(`^[.:/]|[*/]$|\D\.[A-Za-z]\w{0,5}$|(^|/)[A-Z][a-z]+file$`, git.operands[0])
	not regex.match(`^(bugfix|chore|dependabot|feat|feature|fix|hotfix|origin|release|renovate)/`, git.operands[0])
}

# Both sides of a conflict are committed, so taking one for a named file loses nothing.
_settles_conflict(git) if {
	command.has_flag(git, {"--ours", "--theirs"})
	not "." in git.operands
}

_makes_branch(git) if command.has_flag(git, {"-b", "-B", "--orphan", "--detach"})
