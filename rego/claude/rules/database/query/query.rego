package claude.rules.database.query

# METADATA
# title: A statement that drops part of a database, or empties a table
# description: The rows are lost, and the database may not be a scratch one.
# custom:
#   id: database.destructive_query
#   level: ask
#   remedy: Limit it with WHERE, or look first, as with `psql -c "SELECT count(*) FROM users"`.
findings contains {"rule": rego.metadata.rule(), "subject": code, "part": trim_space(statement)} if {
	some code in input.facts.code
	not _is_harmless_client(code)
	some statement in _statements(code)
	_destroys(code.language, statement)
}

# Quoted text and comments go first, so that words inside them do not count.
_statements(code) := split(regex.replace(bare, `"[^"]*"`, "name"), ";") if {
	code.language == "sql"
	bare := regex.replace(code.text, `(?s)'[^']*'|(--|\\h(elp)? )[^\n]*|/\*[^!].*?\*/`, " ")
} else := split(code.text, "\n")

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

# A line that starts with the call runs it. One that only holds it, in quotes, may be editing a file.
_destroys(language, statement) if {
	language in {"javascript", "php", "python", "ruby"}
	regex.match(`(?i)(^|;)\s*[\w$ ]+([.>-]+\w+(\([^()]*\))?)*[.>-]+(exec\w*|query)\(f?\W+(drop|truncate) `, statement)
}

_drops := concat("|", [
	`(?is)\bdrop\s+(table|database|schema|keyspace|tablespace|owned|user|role)\b`,
	`(^|\n|\bbegin)\s*(truncate|drop\s+\w+)\s`,
	`\balter\s+table\b.*\bdrop\s+(column|partition)\b`,
])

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

_is_harmless_client(code) if contains(code.text, ":memory:")
