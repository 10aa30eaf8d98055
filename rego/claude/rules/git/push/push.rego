package claude.rules.git.push

import data.claude.lib.command
import data.claude.lib.settings.list

# METADATA
# title: Force push
# description: It can overwrite commits that other people have pushed.
# custom:
#   id: git.force_push
#   level: ask
#   approval: subject
#   remedy: On a branch of your own, use `git push --force-with-lease`.
findings contains object.union({"rule": rego.metadata.rule(), "subject": push}, _scope(push)) if {
	some push in _pushes
	_overwrites(push)
}

# METADATA
# title: Deleting a remote branch or tag
# description: Other people may depend on it, and the remote keeps no reflog for them.
# custom:
#   id: git.delete_remote
#   level: ask
#   approval: subject
#   remedy: Leave it, and tell the user that it can go.
findings contains {"rule": rego.metadata.rule(), "subject": push} if {
	some push in _pushes
	_deletes(push)
}

# METADATA
# title: Rewriting or deleting a protected branch
# description: The branch is listed in protected_branches.
# custom:
#   id: git.protected_branch
#   level: deny
#   remedy: Push a new branch, as in `git push origin HEAD:my-change`, and open a pull request.
findings contains {"rule": rego.metadata.rule(), "subject": push} if {
	some push in _protected
	_rewrites(push)
}

# METADATA
# title: Pushing to a protected branch
# description: The branch is listed in protected_branches.
# custom:
#   id: git.protected_push
#   level: ask
#   approval: subject
#   remedy: Push a new branch, as in `git push origin HEAD:my-change`, and open a pull request.
findings contains {"rule": rego.metadata.rule(), "subject": push} if {
	some push in _protected
	not _rewrites(push)
}

# A yes holds for the same branches of the same remote, however the push is spelt. A push that names no
# branch takes the current one, which is not known after a switch or in another repository.
_scope(push) := {"scope": false} if {
	count([name | some i, name in push.operands; i > 0; not trim_prefix(name, "+") in {"HEAD", "@"}]) == 0
	_may_be_on_another_branch(push)
} else := {"scope": [push.cwd, push.target.name, push.target.urls, _branches(push)]} if {
	push.unknown == []
	not push.remote
	not _deletes(push)
	every flag in push.flags {
		flag in {"-f", "--force", "--force-with-lease", "-u", "--set-upstream", "-q", "--quiet"}
	}
} else := {}

_may_be_on_another_branch(_) if count(command.git("checkout") | command.git("switch")) > 0

_may_be_on_another_branch(push) if not push.cwd in {input.cwd, input.facts.git.root}

_pushes contains push if {
	some push in command.git("push")
	not "-n" in push.flags
}

_protected contains push if {
	data.claude.settings.protected_branches
	some push in _pushes
	_reaches_protected(push)
}

_reaches_protected(push) if command.has_flag(push, {"--all", "--branches", "--mirror"})

_reaches_protected(push) if {
	some branch in _branches(push)
	list.has("protected_branches", branch)
}

_rewrites(push) if _overwrites(push)

_rewrites(push) if _deletes(push)

_rewrites(push) if command.has_flag(push, {"--force-with-lease"})

_overwrites(push) if command.has_flag(push, {"-f", "--force", "--mirror"})

_overwrites(push) if regex.match(`(?i)remote\.\S+\.(mirror(=true| |$)|push=\+)`, concat(" ", push.options["-c"]))

_overwrites(push) if strings.any_prefix_match(push.operands, "+")

# A lease protects only against commits that were never fetched, which is too little for a trunk.
_overwrites(push) if {
	command.has_flag(push, {"--force-with-lease"})
	count(_branches(push) & {"main", "master"}) > 0
}

_deletes(push) if command.has_flag(push, {"-d", "--delete", "--prune"})

_deletes(push) if {
	some refspec in push.operands
	startswith(refspec, ":")
	refspec != ":"
}

_branches(push) := {_destination(refspec) | some i, refspec in push.operands; i > 0} if {
	count(push.operands) > 1
} else := set() if {
	"--tags" in push.flags
} else := {input.facts.git.branch}

_destination(refspec) := input.facts.git.branch if {
	trim_prefix(refspec, "+") in {"HEAD", "@"}
} else := trim_prefix(array.reverse(split(trim_prefix(refspec, "+"), ":"))[0], "refs/heads/")
