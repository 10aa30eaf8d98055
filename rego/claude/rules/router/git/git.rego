# Sends git commands to their topics.
package claude.rules.router.git

import data.claude.rules.git

findings := union(_reached)

_reached contains git.push.findings if "push" in _subcommands

_reached contains git.discard.findings if {
	some subcommand in _subcommands
	subcommand in {"checkout", "checkout-index", "clean", "read-tree", "reset", "restore", "rm", "submodule", "switch", "worktree"}
}

_subcommands contains lower(command.subcommand) if {
	some command in input.facts.commands
	command.program == "git"
}
