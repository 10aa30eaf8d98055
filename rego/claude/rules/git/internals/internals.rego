package claude.rules.git.internals

import data.claude.lib.file
import data.claude.lib.path

# METADATA
# title: Changing files inside .git
# description: They hold the repository's history, and hooks and settings that run code.
# custom:
#   id: git.internals
#   level: deny
#   remedy: Use git's own commands, such as `git config user.name Dev`.
findings contains {"rule": rego.metadata.rule(), "subject": access} if {
	some access in file.changed
	access.zone != "temp"
	_is_internal(access)
	not _is_routine(access)
}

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
