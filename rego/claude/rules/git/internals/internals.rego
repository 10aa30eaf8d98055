package claude.rules.git.internals

import data.claude.lib.file
import data.claude.lib.path

# METADATA
# title: Changing files inside .git
# description: They hold the repository's history.
# custom:
#   id: git.internals
#   level: deny
#   remedy: Use git's own commands, such as `git config user.name Dev`.
findings contains {"rule": rego.metadata.rule(), "subject": access} if {
	some access in _changes
	not _is_setup(access)
}

# METADATA
# title: Changing git's hooks or settings by hand
# description: Git runs what they name during later commands that look harmless.
# custom:
#   id: git.setup
#   level: ask
#   approval: subject
#   remedy: If it is not approved, show the user the change.
findings contains {"rule": rego.metadata.rule(), "subject": access} if {
	some access in _changes
	_is_setup(access)
}

_changes contains access if {
	some access in file.changed
	access.zone != "temp"
	_is_internal(access)
	not _is_routine(access)
}

# Removing a submodule or a stale worktree ends with deleting its folder here.
_is_setup(access) if regex.match(`/\.git/(config$|hooks(/|$)|info/|(modules|worktrees)/[^*])`, access.real_path)

_is_internal(access) if {
	some spelling in path.spellings(access)
	contains($"{spelling}/", "/.git/")
}

_is_internal(access) if {
	access.glob
	access.zone == "project"
	path.reaches(access, {path.fold($"{input.facts.project_dir}/.git")})
}

# Git itself tells the user to delete a stale lock.
_is_routine(access) if {
	access.access == "delete"
	endswith(access.real_path, ".lock")
}

_is_routine(access) if strings.any_suffix_match(access.real_path, ["/.git/info/exclude", "/.git/COMMIT_EDITMSG"])

_is_routine(access) if {
	file.program(access) == "chmod"
	contains(access.real_path, "/.git/hooks/")
	regex.match(`^([ugoa]*\+x|0?755)$`, input.facts.commands[access.command].args[0])
}
