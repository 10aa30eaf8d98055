package claude.rules.filesystem.tree

import data.claude.lib.disposable
import data.claude.lib.file
import data.claude.lib.loss
import data.claude.lib.path

# METADATA
# title: Wiping the root, a home, the project or a system folder
# description: Deleting or re-owning all of it cannot be undone.
# custom:
#   id: filesystem.wipe
#   level: deny
#   remedy: Name the folders that you mean, as in `rm -rf build`.
findings contains {"rule": rego.metadata.rule(), "subject": access, "part": _text(access), "covers": access.path} if {
	some access in _wipes
}

# METADATA
# title: Changing every file in the project
# description: Files that are not committed cannot be brought back.
# custom:
#   id: filesystem.project
#   level: ask
#   remedy: Name the folders that you mean, as in `rm -rf build`.
findings contains {"rule": rego.metadata.rule(), "subject": access, "part": _text(access)} if {
	some access in (_sweeps - _wipes)
	not _is_move(access)
	_takes_all_of(access, _project)
}

# METADATA
# title: Deleting or re-owning a tree outside the project
# description: Nothing in the project can restore it.
# custom:
#   id: filesystem.outside
#   level: ask
#   approval: subject
#   remedy: Keep to the project and to folders from `mktemp -d`, or ask the user to do it.
findings contains object.union({"rule": rego.metadata.rule(), "subject": access, "part": _text(access)}, detail) if {
	some access in (_sweeps - _wipes)
	not _is_move(access)
	_is_outside(access)
	not _is_routine(access)
	detail := object.union(loss.detail(loss.by_file(access)), {"scope": _scope(access)})
}

# METADATA
# title: Moving a person's folder away
# description: Programs expect it where it is, and the system empties a temporary folder without asking.
# custom:
#   id: filesystem.move
#   level: ask
#   remedy: Copy what you need, as in `cp -r ~/Documents/report .`.
findings contains {"rule": rego.metadata.rule(), "subject": access, "part": _text(access)} if {
	some access in (_sweeps - _wipes)
	_is_move(access)
	access.zone == "home"
	_is_displaced(access)
}

# METADATA
# title: Deleting a tree whose path cannot be known
# description: A variable that is empty or holds something else can point anywhere.
# custom:
#   id: filesystem.unknown_target
#   level: ask
#   doubt: true
#   remedy: Write the path out, as in `rm -rf build`.
findings contains {"rule": rego.metadata.rule(), "subject": access, "part": _text(access)} if {
	some access in ((_sweeps & file.local) - _wipes)
	access.access == "delete"
	access.zone == "unknown"
	access.recursive
	not _is_move(access)
}

_sweeps contains access if {
	some access in input.facts.files
	access.access in {"delete", "mode"}
	access.recursive
}

_sweeps contains access if {
	some access in input.facts.files
	access.access == "delete"
	access.glob
}

# These are the files that find picks by a test such as -mtime.
_sweeps contains access if {
	some access in input.facts.files
	access.access == "delete"
	endswith(access.path, "/{}")
}

_wipes contains access if {
	some access in _sweeps
	_wipes_out(access)
}

_wipes_out(access) if _takes_all_of(access, _vital)

_wipes_out(access) if {
	access.zone in {"home", "system"}
	some spelling in path.spellings(access)
	regex.match(`^((/mnt|/cygdrive)?/[a-z]|[a-z]:|([a-z]:)?/(home|users)/[^/]+)(/\*?)?$`, spelling)
}

_wipes_out(access) if {
	access.access == "delete"
	access in file.local
	path.reaches(access, _project)
}

_vital := path.homes | _system_folders

_project := {path.fold(input.facts.project_dir)}

_takes_all_of(access, folders) if path.reaches(access, folders)

_takes_all_of(access, folders) if {
	access.glob
	some spelling in path.spellings(access)
	regex.replace(spelling, `/(\*\*/)?(\*+|\*?\.\*)$`, "") in folders
}

_is_displaced(access) if {
	some home in path.homes
	some name in ["desktop", "documents", "downloads", "library", "movies", "music", "pictures", "videos"]
	$"{home}/{name}" in path.spellings(access)
}

_is_displaced(access) if {
	access.found.kind == "directory"
	not disposable.holds({"path": access.real_path, "state": "unversioned", "kind": "directory", "repository": ""})
	some target in input.facts.files
	[target.source, target.zone] == [access.real_path, "temp"]
}

_is_move(access) if lower(file.program(access)) in {"mv", "move-item"}

_text(access) := input.facts.commands[access.command].text if {
	access.command >= 0
} else := access.path

# The root is "", so that all of it is "/*".
_system_folders := {
	"", "/applications", "/bin", "/boot", "/dev", "/etc", "/home", "/lib", "/lib64", "/library", "/opt", "/proc",
	"/root", "/sbin", "/srv", "/sys", "/system", "/users", "/usr", "/usr/bin", "/usr/lib", "/usr/local", "/var",
	"/var/lib", "c:/program files", "c:/programdata", "c:/users", "c:/windows", "c:/windows/system32",
}
