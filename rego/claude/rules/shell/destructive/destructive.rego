package claude.rules.shell.destructive

import data.claude.lib.command
import data.claude.rules.commands.programs

# METADATA
# title: A command whose name says that it destroys
# description: The policy does not know this program or task, and what it deletes may not be restorable.
# custom:
#   id: shell.destructive
#   level: ask
#   doubt: true
#   remedy: If it is not approved, tell the user what you wanted to delete.
findings contains {"rule": rego.metadata.rule(), "subject": candidate} if {
	some candidate in _destroyers
	not command.is_rehearsal(candidate)
}

# As in "influx bucket delete". A program given by its path is the project's own, under test.
_destroyers contains candidate if {
	some candidate in input.facts.commands
	not lower(candidate.program) in object.keys(programs)
	not candidate.program in (_runners | _wrappers)
	not regex.match(`^(\w+=\S* )*\S*/`, candidate.text)
	line := concat(" ", array.flatten([candidate.program, candidate.args]))
	some match in regex.find_all_string_submatch_n(_verb, line, 1)
	count({word | some word in split(match[1], " ")} & _harmless) == 0
}

# As in "make destroy" and "npm run db:reset".
_destroyers contains candidate if {
	some candidate in input.facts.commands
	candidate.program in _runners
	not "-n" in candidate.flags
	tasks := [word | some word in command.words(candidate); word != "run"]
	regex.match(_task, tasks[0])
	not contains(tasks[0], "test")
	not data.claude.lib.origin.is_seen_through(candidate)
}

# As in Remove-AzResourceGroup. Files have rules of their own, and the rest ends with the session.
_destroyers contains candidate if {
	some candidate in input.facts.commands
	startswith(candidate.program, "Remove-")
	not regex.match(`(?i)^remove-(alias|event|item|job|module|ps\w+|typedata|variable)$`, candidate.program)
}

_verb := `^((?:[a-z][a-z0-9-]* ){1,3}?)(?:delete|destroy|drop|erase|nuke|purge|terminate|wipe)(?: |$)`

_task := `(^|[:_-])(destroy|nuke|(db|database)[:_-](drop|reset|wipe)|(drop|reset|wipe)[:_-](db|database))$`

_runners := {"bun", "just", "make", "mise", "npm", "pnpm", "task", "yarn"}

_wrappers contains wrapper if {
	some candidate in input.facts.commands
	some wrapper in candidate.wrappers
}

# After these the verb is a name or a search term, or what it deletes is a cache or a setting.
_harmless := {
	"ack", "add", "ag", "alias", "apropos", "ava", "bat", "build", "cache", "cat", "cd", "code", "config", "cp",
	"ctest", "describe", "diff", "doc", "docs", "echo", "egrep", "explain", "fd", "fgrep", "file", "find", "for",
	"generate", "get", "git", "go", "grep", "head", "help", "info", "install", "jest", "less", "list", "locate",
	"log", "ls", "man", "mkdir", "mocha", "mv", "nano", "new", "node", "open", "printf", "pydoc", "pytest", "rg",
	"rm", "rmdir", "rspec", "run", "search", "show", "stat", "tail", "test", "tldr", "touch", "tree", "type", "vi",
	"vim", "vitest", "wc", "whatis", "whereis", "which",
}
