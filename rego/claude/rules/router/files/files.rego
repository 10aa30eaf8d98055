# Sends accesses to files to their topics.
package claude.rules.router.files

import data.claude.lib.secret
import data.claude.rules

findings := union(_reached)

_reached contains rules.secrets.files.findings if count(secret.files) > 0

_reached contains rules.filesystem.tree.findings if {
	some file in _changes
	file.access != "write"
	true in {file.recursive, file.glob}
}

_reached contains rules.system.files.findings if {
	some file in _changes
	file.zone != "project"
}

_reached contains rules.git.internals.findings if {
	some file in _changes
	_may_reach(file, "/.git")
}

_changes contains file if {
	some file in input.facts.files
	file.access in {"write", "delete", "mode"}
}

_may_reach(file, _) if file.glob

_may_reach(file, name) if contains(lower($"{file.path} {file.real_path}"), name)
