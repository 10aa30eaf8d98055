package claude.lib.origin_test

import data.claude.fixture
import data.claude.lib.origin

_files := {
	"Makefile": concat("", [
		"fresh: clean\nclean:\n\t./bin/wipe.sh\n",
		"destroy:\n\t@echo No.\nnuke:\n\tnode nuke.js\nreset-db:\n\tacme-db again\n",
	]),
	"bin/wipe.sh": "#!/bin/sh\ntrue\n",
	"nuke.js": "run()",
}

test_the_way_names_each_file if {
	call := fixture.call({"command": "make fresh", "files": _files})
	ways := [origin.way(command.origin) | some command in call.facts.commands] with input as call
	ways == ["", "`make fresh` runs `clean`, Makefile:3, ", "`make fresh` runs `clean`, Makefile:3, then bin/wipe.sh:2, "]
}

test_a_typed_task_is_named_once if {
	call := fixture.call({"command": "make clean", "files": _files})
	origin.way(call.facts.commands[1].origin) == "`make clean` runs Makefile:3, " with input as call
}

test_only_known_commands_are_seen_through[command] if {
	some command, want in {"make destroy": true, "make nuke": false, "make reset-db": false, "make absent": false}
	call := fixture.call({"command": command, "files": _files})
	seen := [true | origin.is_seen_through(call.facts.commands[0])] with input as call
	count(seen) == {true: 1, false: 0}[want]
}
