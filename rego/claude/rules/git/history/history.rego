package claude.rules.git.history

import data.claude.lib.command
import data.claude.lib.effect
import data.claude.lib.loss

# METADATA
# title: Dropping a stash or unmerged commits
# description: They may exist nowhere else.
# custom:
#   id: git.drop
#   level: ask
#   remedy: Keep them with `git branch backup`, or use `git branch -d topic` or `git stash pop`, which lose nothing.
findings contains object.union({"rule": rego.metadata.rule(), "subject": git}, loss.detail(_lost(git))) if {
	some git in _losses
}

# METADATA
# title: Rewriting all history, or erasing the means to recover it
# description: The reflog and unreachable objects are how lost commits are found again.
# custom:
#   id: git.history
#   level: ask
#   remedy: Plain `git gc` keeps what is recent. Rewrite history in a fresh clone.
findings contains {"rule": rego.metadata.rule(), "subject": git} if some git in _erasures

_lost(git) := [item | some item in loss.by_git(git); item.state == "commits"]

_losses contains git if {
	some discard in input.facts.discards
	discard.unsaved != []
	git := input.facts.commands[discard.command]
	_lost(git) != []
}

# Where the repository could not tell, the command's words decide.
_losses contains git if {
	some git in _drops
	not loss.is_known(git)
}

_drops contains git if {
	some git in command.git("stash")
	git.operands[0] in {"drop", "clear"}
}

_drops contains git if {
	some git in command.git("branch")
	"-D" in git.flags
}

_drops contains git if {
	some git in command.git("branch")
	command.has_flag(git, {"-d", "--delete"})
	command.has_flag(git, {"-f", "--force"})
}

_drops contains git if {
	some git in command.git("update-ref")
	"-d" in git.flags
}

# Moving a trunk by force strands the commits that only it had.
_drops contains git if {
	some git in command.git("branch")
	command.has_flag(git, {"-f", "--force"})
	git.operands[0] in {"main", "master"}
}

_erasures contains other if {
	some other in effect.commands("destroy history")
	other.program != "git"
}

_erasures contains git if {
	some git in command.git("lfs")
	array.slice(git.operands, 0, 2) in {["migrate", "import"], ["migrate", "export"]}
	not "--no-rewrite" in git.flags
}

_erasures contains git if {
	some subcommand in ["filter-branch", "filter-repo", "prune"]
	some git in command.git(subcommand)
	not command.has_flag(git, {"-n", "-h", "--analyze", "--version"})
}

_erasures contains git if {
	some git in command.git("reflog")
	git.operands[0] in {"expire", "delete", "drop"}
	not "-n" in git.flags
}

_erasures contains git if {
	some git in (command.git("gc") | command.git("repack"))
	regex.match(`(?i)(--p\w*|expir\w*|unreachable)=(now|all|0)\b`, concat(" ", git.args))
}
