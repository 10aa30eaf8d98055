package claude.rules.production.changes

import data.claude.lib.command
import data.claude.lib.target

# METADATA
# title: Changing production
# description: The command is aimed at production.
# custom:
#   id: production.change
#   level: ask
#   approval: subject
#   remedy: If you meant another environment, name it. Otherwise tell the user what would change.
findings contains object.union(finding, _scope(aimed)) if {
	some index, aimed in input.facts.commands
	_changes(index, aimed)
	target.is_production(aimed.target)
	finding := {"rule": rego.metadata.rule(), "subject": aimed, "detail": _detail(aimed.target)}
}

# METADATA
# title: Running tests against production
# description: Tests empty and refill the database that they are given.
# custom:
#   id: production.test
#   level: ask
#   approval: subject
#   remedy: Give them a local database, as in `DATABASE_URL=postgres://localhost/test pytest`.
findings contains finding if {
	some aimed in input.facts.commands
	"test" in aimed.effects
	target.is_production(aimed.target)
	finding := {"rule": rego.metadata.rule(), "subject": aimed, "detail": _detail(aimed.target), "scope": aimed.target}
}

# A yes holds for the same command at the same target, unless it destroys something.
_scope(aimed) := {"scope": false} if {
	"destroy" in aimed.effects
} else := {"scope": [aimed.text, aimed.target]}

_changes(index, aimed) if {
	"change" in aimed.effects
	not _downloads(index)
	some effect in aimed.effects
	effect in {"cloud", "cluster", "containers", "database"}
}

_changes(_, aimed) if {
	aimed.target.kind == "git"
	"change" in aimed.effects
}

# A script or task that is named for a deploy or a migration.
_changes(_, aimed) if {
	aimed.target.kind in {"database", "deploy"}
	aimed.effects in {[], ["run"]}
	not aimed.remote
	not command.is_rehearsal(aimed)
}

# A copy whose last operand is on the other machine.
_changes(_, aimed) if {
	aimed.target.kind == "ssh"
	aimed.program in {"rsync", "scp"}
	regex.match(`^[^/]+:`, aimed.operands[count(aimed.operands) - 1])
	"change" in aimed.effects
}

# On the machine itself, only what is known to read passes. A wrapper is judged by what it runs.
_changes(index, aimed) if {
	aimed.remote
	count({"read", "reveal", "test"} & {effect | some effect in aimed.effects}) == 0
	not _wraps(index, aimed)
}

_changes(index, aimed) if {
	aimed.remote
	"write" in _accesses[index]
}

_wraps(index, aimed) if count(input.facts.commands[index + 1].wrappers) > count(aimed.wrappers)

_downloads(index) if {
	_accesses[index] == {"write"}
	"cp" in command.words(input.facts.commands[index])
}

_accesses[file.command] contains file.access if some file in input.facts.files

_detail(aim) := $"It is aimed at {aim.kind} {concat(", ", _parts(aim))}{_origin(aim.source)}."

_parts(aim) := array.flatten([
	[$"`{substring(aim.name, 0, 80)}`" | aim.name != ""],
	[$"host `{substring(aim.host, 0, 80)}`" | not aim.host in {"", aim.name}],
	[$"{key} `{substring(value, 0, 80)}`" | some key, value in aim.details; not value in {aim.name, aim.host}],
])

_origin(source) := $", as {source} says" if {
	regex.match(`^\$|/`, source)
} else := ""
