package claude.rules.filesystem.loss_test

import data.claude.fired_test as fired
import data.claude.fixture

_project := {
	"committed": {".gitignore": "dist/\n*.db\n", "docs/intro.md": "Hello", "src/app.py": "old"},
	"files": {"docs/draft.md": "Draft", "src/app.py": "new", "src/log/sink.py": "new", "dist/app.js": "x", "a.db": "x"},
}

_fired(command) := fired.by(fixture.call(object.union(_project, {"command": command})))

test_loss[command] if {
	some command in ["rm -r docs", "rm src/app.py", "rm -r src/log", "rm *.db"]
	_fired(command) == {"filesystem.loss"}
}

test_overwrite[command] if {
	some command in ["echo > src/app.py", "cp docs/intro.md docs/draft.md"]
	_fired(command) == {"filesystem.overwrite"}
}

test_passes[command] if {
	some command in ["rm -r dist docs/intro.md", "echo >> src/app.py", "mv docs/draft.md docs/final.md"]
	_fired(command) == set()
}

test_what_is_newer_than_the_session_is_its_own[created] if {
	call := fixture.call(object.union(_project, {"command": "rm a.db"}))
	some created, ids in {99: {"filesystem.loss"}, 100: {"filesystem.loss"}, 101: set()}
	fired.by(json.patch(call, [
		{"op": "replace", "path": "/facts/session/started", "value": 100},
		{"op": "replace", "path": "/facts/files/0/found/unsaved/0/created", "value": created},
	])) == ids
}

test_what_the_call_saves_first_is_not_lost[command] if {
	some command in [
		"tar czf docs.tgz docs && rm -r docs",
		"git stash -u && rm -r docs",
		"git commit -am draft && rm src/app.py",
		"git add -A && git commit -m draft && rm -r docs",
		"sort src/app.py > sorted && mv sorted src/app.py",
		`python3 -c "text = open('src/app.py').read(); open('src/app.py', 'w').write(text)"`,
	]
	_fired(command) == set()
}

test_a_plain_stash_leaves_untracked_files_at_risk if _fired("git stash && rm -r docs") == {"filesystem.loss"}

test_what_the_session_made_or_read_may_go[list] if {
	some list in ["made", "read"]
	session := {"session": {list: ["/home/dev/project/docs/draft.md"]}}
	fired.by(fixture.call(object.union_n([_project, session, {"command": "rm docs/draft.md"}]))) == set()
}

test_one_rule_speaks_for_a_file_of_the_system if {
	call := fixture.call({"command": "echo x > /etc/hosts"})
	hosts := {"path": "/etc/hosts", "state": "unversioned", "kind": "file", "repository": "", "commits": 0, "created": 0}
	found := json.patch(call, [{"op": "replace", "path": "/facts/files/0/found/unsaved", "value": [hosts]}])
	fired.by(found) == {"system.files"}
}
