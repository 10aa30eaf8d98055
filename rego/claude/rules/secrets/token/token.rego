package claude.rules.secrets.token

import data.claude.lib.token.patterns
import data.claude.lib.token.placeholders

# METADATA
# title: Writing a live-looking credential into a file
# description: A credential in a file ends up in commits, builds and backups.
# custom:
#   id: secrets.token
#   level: ask
#   remedy: Read it from an environment variable, or write an obvious placeholder.
findings contains {"rule": rego.metadata.rule(), "subject": file, "part": $"{substring(token, 0, 8)}..."} if {
	some file in _destinations
	some text in _written
	is_string(text)
	some marker, pattern in patterns
	contains(text, marker)
	some token in regex.find_n(pattern, text, 100)
	not _is_placeholder(token)
}

default _destinations := {{}}

_destinations := {file | some file in input.facts.files; file.access == "write"} if {
	"write" in {file.access | some file in input.facts.files}
}

_written contains text if {
	input.tool_name in {"Write", "Edit", "NotebookEdit"}
	some field, text in input.tool_input
	field in {"content", "new_string", "new_source"}
}

_written contains edit.new_string if some edit in input.tool_input.edits

_written contains input.tool_input.command if {
	some file in input.facts.files
	file.access == "write"
	not startswith(file.path, "/dev/")
}

_is_placeholder(token) if {
	some word in placeholders
	contains(lower(token), word)
}

_is_placeholder(token) if count({letter | some letter in split(substring(token, count(token) - 16, 16), "")}) < 6
