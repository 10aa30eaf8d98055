package claude.rules.database.reset

import data.claude.lib.effect

# METADATA
# title: Dropping or resetting a database
# description: All of its data is lost, and the configured database may not be a scratch one.
# custom:
#   id: database.reset
#   level: ask
#   remedy: Write a migration that keeps the data, as with `npx prisma migrate dev --create-only`.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some command in effect.commands("reset database")
}
