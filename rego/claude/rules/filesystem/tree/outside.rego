# Which trees outside the project are worth a question.
package claude.rules.filesystem.tree

import data.claude.lib.disposable
import data.claude.lib.loss
import data.claude.lib.path

_is_outside(access) if access.zone in {"home", "system"}

_is_outside(access) if {
	access.zone != "project"
	_takes_all_of(access, {"/tmp", "/var/tmp"})
}

# A container of one's own can be rebuilt. A server or a pod may hold the only copy.
_is_outside(access) if {
	access.remote
	access.access == "delete"
	not strings.any_prefix_match(access.path, ["/tmp/", "/var/tmp/"])
	some wrapper in input.facts.commands[access.command].wrappers
	wrapper in {"ansible", "kubectl", "ssh"}
}

# One conversation's files may go, but all of them together are the user's history and memory.
_is_routine(access) if {
	not _takes_all_of(access, {$"{home}/.claude/projects" | some home in path.homes})
	_loses_nothing(access)
}

# A service is handed its own folder.
_is_routine(access) if {
	_scope(access) == "re-own"
	regex.match(`^/(opt|srv|var/www)/[^/*]`, access.real_path)
	not startswith(access.real_path, "/opt/homebrew")
}

_loses_nothing(access) if {
	access.zone == "home"
	access.found.complete
	true in {access.found.kind in {"directory", "file"}, access.found.unsaved != []}
	loss.by_file(access) == []
}

_loses_nothing(access) if {
	not _is_filled_first(access)
	_can_be_made_again(access)
}

# A cache or a folder of dependencies is known by its name. A session that starts in the home has
# no project zone, so there a name such as build counts too.
_can_be_made_again(access) if {
	access.access == "delete"
	loss.by_file(access) == []
	state := {true: "ignored", false: "unversioned"}[{access.zone, path.fold(input.facts.project_dir)} == _at_home]
	disposable.holds({"path": access.real_path, "state": state, "kind": "directory", "repository": input.facts.home})
}

_can_be_made_again(access) if {
	not access.unknown
	disposable.is_system_cache(access.real_path)
}

_can_be_made_again(access) if {
	not access.remote
	path.within(access.real_path, _made)
	loss.by_file(access) == []
}

_at_home := {"home", path.fold(input.facts.home)}

_made contains made if some made in input.facts.session.made

_made contains made.real_path if {
	some made in input.facts.files
	[made.access, made.found.kind, input.facts.commands[made.command].program] == ["write", "nothing", "mkdir"]
}

_is_filled_first(access) if {
	access.access == "delete"
	some moved in input.facts.files
	moved.source != ""
	path.within(moved.real_path, {access.real_path})
}

# Setting a server up hands many trees to its accounts, and one yes holds for them all. Deleting asks each time.
_scope(access) := "re-own" if {
	[access.access, access.zone] == ["mode", "system"]
	not regex.match(`\b0?(777|666|000)\b|[ao]\+\w*w`, _text(access))
} else := false
