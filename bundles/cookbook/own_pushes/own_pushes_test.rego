package own_pushes_test

import data.claude.fixture
import data.claude.pretooluse.decision

_push(command, more) := fixture.call({"command": command, "branch": "work", "files": {
	".git/config": $"[remote \"origin\"]\nurl = git@git.example.com:acme/shop.git\n{more}",
	"~/other/.git/HEAD": "ref: refs/heads/work",
	"~/other/.git/config": "[remote \"origin\"]\nurl = https://else.invalid/a.git",
}})

test_denied[[command, more]] if {
	some [command, more] in [
		["git push", "pushurl = https://else.invalid/a.git"],
		["git push", "[branch \"work\"]\npushRemote = https://else.invalid/a.git"],
		["git -C ../other push", ""],
		["git push $REMOTE", ""],
	]
	count(decision.deny) == 1 with input as _push(command, more)
}

test_own_repository if count(decision.deny) == 0 with input as _push("git push -u origin work", "")
