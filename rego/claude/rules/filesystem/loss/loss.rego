# Deleting build output and rewriting a file that was read are everyday calls, so they stop short of lib.loss.
package claude.rules.filesystem.loss

import data.claude.lib.disposable
import data.claude.lib.loss

# METADATA
# title: Deleting what exists nowhere else
# description: No commit holds it.
# custom:
#   id: filesystem.loss
#   level: ask
#   remedy: Commit it or move it aside first, or delete only the files that you made.
findings contains object.union({"rule": rego.metadata.rule()}, loss.finding(access)) if {
	some access in _at_risk
	access.access == "delete"

	# A tree outside the project is for filesystem.outside.
	true in {access.zone in {"project", "temp", "unknown"}, {access.recursive, access.glob, access.unknown} == {false}}
}

# METADATA
# title: Overwriting what exists nowhere else
# description: No commit holds it, and this session has not read it.
# custom:
#   id: filesystem.overwrite
#   level: ask
#   approval: subject
#   remedy: Read the file first, or write to another name.
findings contains object.union({"rule": rego.metadata.rule()}, loss.finding(access)) if {
	some access in _at_risk
	access.overwrites
	not access.real_path in input.facts.session.read
	not _is_the_systems(access)
}

# system.files speaks for these, and reading the file first would not satisfy it.
_is_the_systems(access) if {
	access.zone == "system"
	some finding in data.claude.rules.system.files.findings
	[finding.rule.custom.id, finding.subject] == ["system.files", access]
}

_at_risk contains access if {
	some access in input.facts.files
	some item in access.found.unsaved
	not disposable.holds(item)
}
