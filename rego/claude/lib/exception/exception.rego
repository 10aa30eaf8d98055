# Matches settings.exceptions against a finding.
package claude.lib.exception

import data.claude.lib.exception.form
import data.claude.lib.finding as about
import data.claude.lib.path
import data.claude.lib.settings.list
import data.claude.settings

# in_force(id) lists the exceptions for that rule or its group that hold now, in this project, for this user.
in_force(id) := [exception |
	some exception in settings.exceptions
	exception.rule in {id, split(id, ".")[0]}
	form.faults(exception) == set()
	_is_current(exception.expires)
	_admits(exception, "project")
	_admits(exception, "users")
	_admits(exception, "groups")
]

# lifts(exception, finding) holds when its paths and commands, if it has any, cover all that the finding is about.
lifts(exception, finding) if {
	_covers_files(exception, finding)
	_covers_commands(exception, finding)
}

_is_current("never")

_is_current(expires) if {
	[local, zone] := form.end(expires)
	time.format([time.now_ns() + _offset(zone), "UTC", "2006-01-02T15:04:05"]) < local
}

_offset(zone) := time.parse_duration_ns($"{replace(zone, ":", "h")}m") if {
	contains(zone, ":")
} else := 0

_admits(exception, key) if not exception[key]

_admits(exception, "project") if path.matches(path.from_home(exception.project), input.facts.project_dir)

_admits(exception, "users") if input.facts.user in exception.users

_admits(exception, "groups") if {
	some group in input.facts.groups
	group in exception.groups
}

_covers_files(exception, _) if not exception.paths

# A link under a spared name is judged by where it leads.
_covers_files(exception, finding) if {
	files := about.files(finding)
	count(files) > 0
	every file in files {
		not file.unknown
		some pattern in exception.paths
		list.holds(pattern, path.fold(file.real_path))
	}
}

_covers_commands(exception, _) if not exception.commands

_covers_commands(exception, finding) if {
	commands := about.commands(finding)
	count(commands) > 0
	every command in commands {
		_is_listed(command, exception.commands)
	}
}

_is_listed(command, patterns) if {
	some line in _lines(command)
	some pattern in patterns
	list.names(pattern, line)
}

# A command in a script or a task is also named by those that lead to it, such as `make reset`.
_lines(command) := {line |
	some named in array.flatten([command, [input.facts.commands[i] | some i in command.origin.via]])
	some line in [named.text, concat(" ", array.flatten([named.program, named.args]))]
}
