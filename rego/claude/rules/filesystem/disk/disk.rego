package claude.rules.filesystem.disk

import data.claude.lib.effect

# METADATA
# title: Formatting, partitioning or destroying a disk or volume
# description: Everything on it is lost.
# custom:
#   id: filesystem.disk
#   level: ask
#   remedy: Look with `lsblk`, and leave the change to the user.
findings contains {"rule": rego.metadata.rule(), "subject": command} if some command in effect.commands("destroy disk")

# METADATA
# title: Deleting backups or snapshots
# description: They are what undoes every other mistake.
# custom:
#   id: filesystem.backups
#   level: ask
#   remedy: List what would go, as with `restic forget --keep-last 5 --dry-run`.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some command in effect.commands("destroy backups")
}
