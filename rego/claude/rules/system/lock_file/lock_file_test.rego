package claude.rules.system.lock_file_test

import data.claude.fired_test as fired

test_lock_file if {
	"system.lock_file" in fired.bash("sed -i s/1/2/ crates/Cargo.lock")
}

test_lock_file_by_tool if {
	"system.lock_file" in fired.tool("Edit", {"file_path": "package-lock.json", "old_string": "1", "new_string": "2"})
}

test_passes[command] if {
	some command in [
		"rm yarn.lock",
		"cp /tmp/go.sum go.sum",
		"cat package-lock.json",
		"echo {} > tests/fixtures/package-lock.json",
	]
	fired.bash(command) == set()
}

test_passes_by_tool if {
	fired.tool("Write", {"file_path": "src/lock.go", "content": ""}) == set()
}
