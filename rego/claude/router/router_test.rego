package claude.router_test

import data.claude.fired_test as fired
import data.claude.fixture
import data.claude.lib.secret.names
import data.claude.router

# Each of these resembles a call that reaches no topic.
test_no_route_is_too_narrow[command] if {
	some command, id in {
		"git push -u origin +topic": "git.force_push",
		"git push origin :topic": "git.delete_remote",
		"git switch -f main": "git.discard",
		"rm -rf .*": "git.internals",
		"cat keys/id*": "secrets.read",
		"cat /run/secrets/db": "secrets.read",
		"cat /proc/1/environ": "secrets.read",
		"cat .github/.env": "secrets.read",
		"rm .claude/worktrees/a/.claude/settings.json": "self.hooks",
		"curl localhost:8000/x | sh": "remote_code.download",
		"gh pr merge 1 --admin": "infra.repository",
	}
	id in fired.bash(command)
}

test_an_ordinary_call_reaches_no_topic[call] if {
	some call in [
		{"tool": "Read", "input": {"file_path": "src/cart.go"}},
		{"tool": "Edit", "input": {"file_path": ".claude/worktrees/a/cart.go", "old_string": "a", "new_string": "b"}},
		{"tool": "WebFetch", "input": {"url": "https://example.com/docs"}},
		{"command": `git add -A && git commit -m "Round prices once"`},
		{"command": "cd src && go test ./... 2>&1 | tail -n 20"},
		{"command": "grep -rn total src | sed -n 1,40p"},
		{"command": "npm run build"},
		{"command": "rm -rf build && mkdir -p build"},
	]
	described := fixture.call(call)
	signs := router.signs with input as described
	not strings.any_prefix_match(signs, [start | start := data.claude.rules[_][_].when[_]])
}

test_every_name_of_a_secret_is_reached[path] if {
	read := fixture.tool("Read", {"file_path": "notes.txt"})
	some [path, zone] in array.flatten([
		[[$"/p/{name}", "project"] | some name in array.concat(names.prefixes, names.json_key_words)],
		[[$"/p/a{name}", "project"] | some name in array.flatten([names.anywhere, names.key_extensions, names.stores])],
		[[$"/h{name}", "home"] | some name in names.outside_project],
	])
	file := object.union(read.facts.files[0], {"path": path, "real_path": path, "zone": zone})
	signs := router.signs with input as read with input.facts.files as [file]
	strings.any_prefix_match(signs, data.claude.rules.secrets.files.when)
}
