package claude.rules.secrets.token_test

import data.claude.fired_test as fired
import data.claude.fixture

# Put together here, so that no file holds anything that a secret scanner would report.
_token := concat("", ["ghp", "_", substring(crypto.sha256("token"), 0, 36)])

test_token[arguments] if {
	some arguments in [{"content": $"key = {_token}"}, {"new_string": _token}, {"edits": [{"new_string": _token}]}]
	_edit(arguments) == {"secrets.token"}
}

test_token_written_by_the_shell if {
	call := object.union(fixture.bash("echo x > config.js"), {"tool_input": {"command": $"echo {_token} > config.js"}})
	fired.by(call) == {"secrets.token"}
}

test_passes[arguments] if {
	some arguments in [
		{"old_string": _token},
		{"content": "tokens start with ghp_"},
		{"content": concat("", ["AKIA", "IOSFODNN7EXAMPLE"])},
		{"content": concat("", ["AKIA", "ABABABABABABABAB"])},
	]
	_edit(arguments) == set()
}

_edit(arguments) := fired.by(object.union(fixture.tool("Edit", {"file_path": "config.js"}), {"tool_input": arguments}))
