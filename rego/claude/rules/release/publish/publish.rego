package claude.rules.release.publish

import data.claude.lib.effect

# METADATA
# title: Publishing or withdrawing a package or an image
# description: Other people install it at once, and a version cannot be used twice.
# custom:
#   id: release.publish
#   level: ask
#   remedy: Rehearse it, as with `npm publish --dry-run`, and leave the release to the user.
findings contains {"rule": rego.metadata.rule(), "subject": command} if some command in effect.commands("publish")
