package claude.rules.database.query

# METADATA
# title: A statement that drops part of a database, or empties a table
# description: The rows are lost, and the database may not be a scratch one.
# custom:
#   id: database.destructive_query
#   level: ask
#   remedy: Limit it with WHERE, or look first, as with `psql -c "SELECT count(*) FROM users"`.
findings contains {"rule": rego.metadata.rule(), "subject": _at(code, part), "part": part, "doubt": doubt} if {
	some code in input.facts.code
	not _is_harmless_client(code)
	not "reset" in object.get(input.facts, ["commands", code.command, "effects"], []) # database.reset asks already
	parts := [trim_space(statement) |
		some statement in _statements(code)
		_destroys(code.language, statement)
		not _drops_only_indexes(code, statement)
	]
	some part in array.slice(parts, 0, 20)
	doubt := _empties_a_model(code.language, part) # the function around it may never be called
}

# _at(code, part) is code from a file, with its origin moved to the line of part.
_at(code, part) := object.union(code, {"origin": {"line": code.origin.line + strings.count(pieces[0], "\n")}}) if {
	code.origin.file != ""
	pieces := split(code.text, regex.find_n(`^\S+( \S+)?`, part, 1)[0])
	count(pieces) > 1
} else := code

# Quoted text and comments go first, so that words inside them do not count, unless EXECUTE runs them.
_statements(code) := regex.split(`;|(?im)^go$`, regex.replace(bare, `"[^"]*"`, "name")) if {
	code.language == "sql"
	executed := regex.replace(code.text, `(?i)\bexecute\s+(?:format\()?'([^']*)'`, ";$1;")
	bare := regex.replace(executed, `(?s)'[^']*'|(--|(^|\n)#[ \t]|\\h(elp)? )[^\n]*|/\*[^!].*?\*/`, " ")
} else := split(code.text, "\n") if {
	code.language in {"mongo", "redis"}
} else := [line |
	some line in split(code.text, "\n")
	strings.replace_n(_telling_words, lower(line)) != lower(line)
]

# Only a line of code with one of these is worth the regular expressions.
_telling_words := {"delete": "", "destroy": "", "drop": "", "flush": "", "force": "", "truncate": ""}

_destroys("sql", statement) if regex.match(_drops, statement)

_destroys("sql", statement) if {
	regex.match(`(?i)(^|\n|\))\s*(delete\s+from\s|update\s+(\S+\s+){1,3}set\s)`, statement)
	not _is_limited(statement)
	not regex.match(`(?i)^\s*(insert|merge)\s`, statement)
}

_destroys("mongo", statement) if {
	regex.match(`\.(dropDatabase|drop)\s*\(|\.(deleteMany|remove)\s*\(\s*(\{\s*\})?\s*\)`, statement)
}

_destroys("redis", statement) if regex.match(`(?i)^\s*(flush(all|db)\b|(del|unlink) \$\()`, statement)

_destroys(language, statement) if _empties_a_model(language, statement)

default _empties_a_model(_, _) := false

_empties_a_model(language, statement) if {
	regex.match(_model_calls[language], regex.replace(statement, `"[^"]*"|'[^']*'|(^|\s)(#|//).*`, ""))
}

# The frameworks' own ways to drop a table, or to delete all of its rows.
_model_calls := {
	"javascript": `\.deleteMany\(\s*(\{\s*\})?\s*\)|\.drop(Database|Table\w*)\(|\.sync\(\{\s*force:\s*true`,
	"php": `(::|->)truncate\(\)|Schema::drop|::(query\(\)|table\(\)|all\(\))->(each->)?(delete|forceDelete)\(\)`,
	"python": concat("|", [
		`\.objects\.all\(\)\.delete\(|\.query(\(\w+\))?\.delete\(\)`,
		`\.(drop_all|drop_database|flushall|flushdb)\(|\.delete_many\(\{\}\)|\.drop\(\)`,
	]),
	"ruby": `\b[A-Z]\w*(\.all|\.unscoped)?\.(delete_all|destroy_all)\b|\.drop_table\b`,
}

_drops := concat("|", [
	`(?is)\bdrop\s+(table|database|schema|keyspace|tablespace|owned|user|role)\b`,
	`(^|\n|\bbegin)\s*(truncate|drop\s+\w+)\s`,
	`\balter\s+table\b.*\bdrop\s+(column|partition)\b`,
])

# An index can be built again, but CASCADE and PRIMARY take constraints with them. Only a local
# database client's target is known, so only there can production.change ask instead.
_drops_only_indexes(code, statement) if {
	command := input.facts.commands[code.command]
	"database" in command.effects
	not command.remote
	regex.match(`(?i)^\s*drop\s+index\s+(concurrently\s+)?(if\s+exists\s+)?(\S+,\s*)*\S+(\s+on\s+\S+)?\s*$`, statement)
	not regex.match(`(?i)cascade|primary`, statement)
}

_is_limited(statement) if {
	regex.match(`(?i)\b(where|limit)\b`, statement)
	not regex.match(`(?i)\bwhere\s+(1\s*=\s*1|true|1)\s*$`, statement)
}

_is_harmless_client(code) if {
	some arg in input.facts.commands[code.command].args
	arg in {"-readonly", "--readonly", ":memory:"}
}

_is_harmless_client(code) if {
	client := input.facts.commands[code.command]
	client.program in {"duckdb", "sqlite3"}
	startswith(client.operands[0], "/tmp/")
}

# Code holds the statement, and has opened a database in memory.
_is_harmless_client(code) if {
	some index in array.flatten([code.command, code.origin.via])
	index in _in_memory
}

_in_memory contains code.command if {
	some code in input.facts.code
	contains(code.text, ":memory:")
}
