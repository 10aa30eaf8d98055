# Sends git commands to their topics.
package claude.rules.router.git

import data.claude.lib.command
import data.claude.rules.git

findings := union(_reached)

_reached contains git.push.findings if count(command.git("push")) > 0

_reached contains git.discard.findings if _uses({
	"checkout", "checkout-index", "clean", "read-tree", "reset", "restore", "rm", "submodule", "switch", "worktree",
})

_reached contains git.history.findings if {
	_uses({"branch", "filter-branch", "filter-repo", "gc", "lfs", "prune", "reflog", "repack", "stash", "update-ref"})
}

_reached contains git.hooks.findings if {
	_uses({"am", "cherry-pick", "commit", "config", "merge", "pull", "push", "rebase"})
}

_reached contains data.claude.rules.secrets.commands.findings if _uses({"credential"})

_uses(subcommands) if {
	some subcommand in subcommands
	count(command.git(subcommand)) > 0
}
