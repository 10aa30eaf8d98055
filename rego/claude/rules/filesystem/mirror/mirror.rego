package claude.rules.filesystem.mirror

import data.claude.lib.effect

# METADATA
# title: Mirroring onto another machine's root or home
# description: Everything there that the source lacks is deleted.
# custom:
#   id: filesystem.mirror
#   level: ask
#   remedy: Name a folder of its own, and rehearse it, as with `rsync -avn --delete dist/ web:/srv/app/`.
findings contains {"rule": rego.metadata.rule(), "subject": rsync} if {
	some rsync in effect.commands("destroy files")
	rsync.program == "rsync"
	some position, destination in rsync.operands
	regex.match(_whole, destination)

	# Without a final slash or dot, a folder is mirrored into one of its own name.
	some source in array.slice(rsync.operands, 0, position)
	regex.match(`(/|(^|/)\.)$`, source)
}

_whole := concat("", [
	`^[^/]+:(\.|~[\w.-]*|\$\{?HOME\}?|/(home|Users)/[^/]+|`,
	`/(bin|boot|etc|home|lib|opt|root|srv|Users|usr|var))?/*\.?$`,
])
