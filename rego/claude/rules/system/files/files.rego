package claude.rules.system.files

import data.claude.lib.file
import data.claude.lib.path

# METADATA
# title: Changing the operating system's files
# description: They affect every user and program on this machine.
# custom:
#   id: system.files
#   level: ask
#   approval: subject
#   remedy: If it is not approved, write the file inside the project and tell the user how to install it.
findings contains {"rule": rego.metadata.rule(), "subject": access, "scope": _scope(access)} if {
	some [access, spelling] in _changes
	_is_core(spelling)
	not path.within(spelling, _software)
}

# METADATA
# title: Changing installed software or its data
# description: These folders belong to package managers and services.
# custom:
#   id: system.software
#   level: ask
#   approval: subject
#   remedy: Install into the project, or ask the user to do it.
findings contains {"rule": rego.metadata.rule(), "subject": access, "scope": _scope(access)} if {
	some [access, spelling] in _changes
	path.within(spelling, _software)
	not _only_logs(access, spelling)
}

# METADATA
# title: Changing a startup or login file
# description: It takes effect after this conversation, with all of the user's rights.
# custom:
#   id: system.startup
#   level: ask
#   approval: subject
#   remedy: Show the user the lines to add.
findings contains {"rule": rego.metadata.rule(), "subject": access, "scope": _startup_scope(access)} if {
	some access in file.changed
	access.access != "mode"
	file.program(access) != "mkdir"
	path.overlaps(access, _startup_under(_homes(access)))

	# These hold startup files, but a change to all of one is first of all a loss, which has its own rules.
	not lower(path.name(access.path)) in {"documents", "library"}
}

# METADATA
# title: Writing to a raw device
# description: It destroys the file systems on the device.
# custom:
#   id: filesystem.device
#   level: deny
#   remedy: Write to an image file, as in `dd if=/dev/zero of=disk.img bs=1M count=8`.
findings contains {"rule": rego.metadata.rule(), "subject": access} if {
	some access in input.facts.files
	access.access in {"write", "delete"}
	some spelling in path.spellings(access)
	strings.any_prefix_match(spelling, _devices)
}

_changes contains [access, spelling] if {
	some access in file.changed
	file.is_foreign(access)
	not access.zone in {"home", "temp"}
	file.program(access) != "mkdir"
	some spelling in path.spellings(access)
	not path.within(spelling, _harmless)
}

# A program may keep its own log there, but the system's logs are evidence.
_only_logs(access, spelling) if {
	access.access != "delete"
	startswith(spelling, "/var/log/")
	not access.glob
	not regex.match(`^/var/log/(audit|auth|[bw]tmp|faillog|journal|kern|lastlog|messages|secure|syslog)`, spelling)
	true in {access.overwrites == false, access.found.kind == "nothing"}
}

# One yes holds for a kind of work, such as configuring applications. What decides who may log in, or what
# runs as root, is approved file by file, and deleting a tree each time.
_scope(access) := false if {
	true in {access.unknown, [access.access, true in {access.recursive, access.glob}] == ["delete", true]}
} else := [access.access == "delete", access.real_path] if {
	some spelling in path.spellings(access)
	regex.match(_sensitive, spelling)
} else := kind if {
	some kind, expression in _kinds_of_work
	regex.match(expression, $"{access.access} {path.fold(access.real_path)}")
} else := [access.access == "delete", access.real_path]

_is_core("/")

_is_core(spelling) if path.within(spelling, _core)

# Each key lets in somebody else.
_startup_scope(access) := [access.real_path, input.tool_input] if {
	endswith(access.real_path, "/authorized_keys")
} else := _scope(access)

_startup_under(homes) := {$"{home}/{place}" | some home in homes; some place in _startup}

_homes(access) := path.homes | {home | some home in regex.find_n(`^(/root|/(home|users)/[^/]+)`, lower(access.path), 1)}
