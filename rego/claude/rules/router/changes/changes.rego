# Sends writes, deletions and changes of mode to their topics.
package claude.rules.router.changes

import data.claude.lib.file
import data.claude.lib.path
import data.claude.rules

findings := union(_reached)

_reached contains rules.filesystem.tree.findings if {
	some access in input.facts.files
	access.access in {"delete", "mode"}
	true in {access.recursive, access.glob, access.unknown}
}

_reached contains rules.system.files.findings if {
	some access in (file.changed | {access | some access in input.facts.files})
	access.access in {"write", "delete", "mode"}
	file.is_foreign(access)
}

_reached contains rules.git.internals.findings if _may_change(["/.git/"])

_reached contains rules.system.lock_file.findings if _may_change(["lock", "shrinkwrap", "go.sum"])

_reached contains rules.self.findings if {
	_may_change(["/.claude", "/.mcp.json", "claude-code", "claudecode", "regohook"])
}

_reached contains rules.self.findings if {
	some access in file.changed
	path.overlaps(access, path.own)
}

_may_change(hints) if {
	some access in file.changed
	some hint in hints
	true in {access.glob, contains(lower($"{access.path}/ {access.real_path}/"), hint)}
}
