package claude.rules.shell.destructive

import data.claude.lib.command

# METADATA
# title: A command whose name says that it destroys
# description: The policy does not know this program or task, and what it deletes may not be restorable.
# custom:
#   id: shell.destructive
#   level: ask
#   remedy: If it is not approved, tell the user what you wanted to delete.
findings contains {"rule": rego.metadata.rule(), "subject": candidate} if {
	some candidate in _destroyers
	not command.is_rehearsal(candidate)
}

# The table says that it destroys, and no other rule knows what. A client's statements have their own rule.
_destroyers contains candidate if {
	some index, candidate in input.facts.commands
	"destroy" in candidate.effects
	some thing in ["database", "hooks", "host", "other", "processes", "registry", "services"]
	candidate.effects == sort(["change", "destroy", thing])
	not index in {code.command | some code in input.facts.code}
}

# As in "influx bucket delete". A program given by its path is the project's own, under test.
_destroyers contains candidate if {
	some candidate in input.facts.commands
	candidate.effects == []
	candidate.program != "git"
	not regex.match(`^(\w+=\S* )*\S*/`, candidate.text)
	words := array.slice(command.words(candidate), 0, 4)
	some position, word in words
	regex.match(_verb, word)
	count({before | some before in array.slice(words, 0, position)} & _harmless) == 0
	not _is_last_flags_value(candidate.args, word)
}

# As in "make destroy" and "npm run db:reset".
_destroyers contains candidate if {
	some candidate in input.facts.commands
	candidate.effects in {[], ["run"]}
	not "-n" in array.concat(candidate.flags, split(object.get(candidate.env, "MAKEFLAGS", ""), " "))
	some task in _tasks(candidate)
	regex.match(_task, lower(task))
	not regex.match(`(?i)test|e2e|cache|=`, task)
	not data.claude.lib.origin.is_seen_through(candidate)
}

# As in Remove-AzResourceGroup. Files have rules of their own, and the rest ends with the session.
_destroyers contains candidate if {
	some candidate in input.facts.commands
	startswith(candidate.program, "Remove-")
	not regex.match(`(?i)^remove-(alias|event|item|job|module|ps\w+|typedata|variable)$`, candidate.program)
}

_verb := `^([a-z-]+:)*(delete|destroy|drop|erase|nuke|purge|terminate|wipe)([:_-][a-z_-]+)?$`

# After these the verb is a name or a search term, or what it deletes is a cache or a setting.
_harmless := {
	"add", "alias", "build", "cache", "check", "config", "create", "describe", "diff", "doc", "docs", "download",
	"exec", "explain", "fetch", "find", "format", "generate", "get", "grep", "help", "info", "install", "lint", "list",
	"log", "logs", "ls", "new", "open", "run", "search", "show", "task", "test",
}

# As in "bench --filter delete".
_is_last_flags_value(args, word) if {
	args[count(args) - 1] == word
	regex.match(`^-[^=]*$`, args[count(args) - 2])
	not args[count(args) - 2] in {"-f", "-y", "--force", "--yes"}
}

# make takes many tasks. The others take one, and then its arguments: just also has modules, as in "just db reset".
_tasks(runner) := command.words(runner) if {
	runner.program in {"gmake", "gradle", "gradlew", "inv", "invoke", "mage", "make", "rake", "task"}
} else := [concat(":", array.slice(runner.operands, 0, 2))] if {
	runner.program == "just"
} else := array.slice([word | some word in command.words(runner); not word in {"run", "run-script", "task"}], 0, 1) if {
	runner.program in {"bun", "composer", "deno", "mise", "npm", "nx", "pnpm", "poe", "turbo", "yarn"}
} else := [runner.program] if {
	some wrapper in runner.wrappers
	wrapper in {"hatch", "pdm", "pipenv", "pixi", "poetry", "rye", "uv"}
}

_task := concat("|", [
	`(^|[:/_-])(destroy|nuke|wipe)($|[:/_-])`,
	$`(^|[:/_-])({_act})[:/_-]?(\w+[:/_-])?({_thing})($|[:/_-])`,
	$`(^|[:/_-])({_thing})[:/_-]?(\w+[:/_-])?({_act})($|[:/_-])`,
])

_act := `clear|delete|drop|erase|flush|fresh|purge|recreate|reset|teardown|truncate`

_thing := `dbs?|databases?|data|schema|tables|migrate|migrations|prisma|prod|production|cluster|infra|volumes`
