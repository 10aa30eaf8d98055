# Which of the unsaved content in the facts a person would miss.
package claude.lib.loss

import data.claude.lib.disposable
import data.claude.lib.excerpt

# by_file(access) lists what a write or a delete would destroy.
by_file(access) := [item |
	some item in access.found.unsaved
	not disposable.holds(item)
	not _is_scratch(item, access.zone)
	not _is_saved_first(item, access.command)
	not _is_seen(item, access)
]

# finding(access) is what a finding says of such an access, if it would destroy anything. A project's
# own script is trusted with the files that it generates, which are ignored or written over.
finding(access) := object.union({"subject": access, "doubt": doubt}, _file_detail(lost, access)) if {
	not _is_recoverable(access)
	lost := by_file(access)
	lost != []
	doubt := [item | some item in lost; not _may_be_generated(item, access)] == []
}

# by_git(command) lists what a git command would destroy. Changes to a tracked file always count.
by_git(command) := [item |
	some discard in _discards(command)
	some item in discard.unsaved
	not _is_cleanup(item)
	not _is_saved_first(item, discard.command)
]

# is_known(command) holds when by_git(command) is sure to be all.
is_known(command) if {
	count(_discards(command)) == count([same | some same in input.facts.commands; same == command])
	every discard in _discards(command) {
		discard.complete
	}
}

# detail(items) is a finding's "detail" that names the first of the items, if there are any.
detail([]) := {}

detail(items) := {"detail": $"It would destroy {_phrase(items[0], count(alike))}{more}."} if {
	items != []
	alike := [item | some item in items; _sort_of(item) == _sort_of(items[0])]
	more := {true: ", and more", false: ""}[alike != items]
}

# The message has named the file already.
_file_detail(items, access) := {"detail": _file_states[items[0].state]} if {
	[[item.path, item.kind != "directory"] | some item in items] == [[access.path, true]]
} else := detail(items)

_file_states := {
	"changed": "It has uncommitted changes.", "untracked": "It was never committed.",
	"ignored": "Git ignores it, so no commit holds it.", "unversioned": "It is in no repository.",
}

_is_recoverable(access) if input.facts.commands[access.command].program in {"trash", "trash-put"}

# The system makes these anew at each start, but some mount a person's drives under /run/media.
_is_recoverable(access) if {
	access.zone == "system"
	strings.any_prefix_match(access.real_path, ["/dev/", "/proc/", "/run/", "/sys/"])
	not startswith(access.real_path, "/run/media/")
}

_may_be_generated(item, access) if {
	access.zone == "project"
	true in {item.state == "ignored", access.overwrites}
	not disposable.is_data(item)
	not startswith($"{item.path}/", $"{item.repository}/data/")
}

_discards(command) := [discard |
	some discard in input.facts.discards
	input.facts.commands[discard.command] == command
]

_is_cleanup(item) if {
	item.state in _loose
	disposable.holds(item)
}

_is_cleanup(item) if {
	item.state in _loose
	_is_scratch(item, "project")
}

_loose := {"untracked", "ignored", "unversioned"}

_is_scratch(item, zone) if {
	zone in {"temp", "unknown"}
	item.repository == ""
	strings.any_prefix_match(item.path, [$"{dir}/" | some dir in input.facts.temp_dirs])
}

# A move also makes a path, but the file keeps its age.
_is_scratch(item, _) if {
	strings.any_prefix_match($"{item.path}/", [$"{path}/" | some path in input.facts.session.made])
	true in {item.created == 0, item.created >= input.facts.session.started}
}

# What the session's programs make is in no list. Outside the project, a new file is more likely the person's.
_is_scratch(item, zone) if {
	zone in {"project", "temp"}
	item.state in _loose
	input.facts.session.started > 0
	item.created > input.facts.session.started
}

# Naming a file that one has read is a choice, unless it is data that git ignores.
_is_seen(item, access) if {
	item.path == access.real_path
	item.path in input.facts.session.read
	item.state != "ignored"
}

_is_seen(item, access) if {
	access.overwrites
	some read in _reads_before(access.command)
	read.real_path == item.path
}

# A program that reads and writes one file edits it, whereas a redirection empties the file first.
_is_seen(item, access) if {
	access.overwrites
	some code in input.facts.code
	code.command == access.command
	not code.language in {"awk", "sed"}
	some read in _reads_before(access.command + 1)
	read.real_path == item.path
}

_is_saved_first(item, index) if {
	some read in _reads_before(index)
	lower(input.facts.commands[read.command].program) in {"7z", "copy-item", "cp", "rsync", "scp", "tar", "zip"}
	startswith($"{item.path}/", $"{read.real_path}/")
}

_is_saved_first(item, index) if {
	some git in _git_before(item, index, "stash")
	true in {git.operands in {[], ["push"]}, array.slice(git.operands, 0, 1) == ["save"]}
	count({flag | some flag in git.flags} & {"-p", "--patch", "-S", "--staged"}) == 0
	untracked := {"untracked" | some flag in git.flags; flag in {"-u", "--include-untracked"}}
	item.state in ({"changed", "staged"} | untracked)
}

_is_saved_first(item, index) if {
	item.state in {"changed", "staged", "untracked"}
	count(_git_before(item, index, "commit")) > 0
	some git in _git_before(item, index, "add")
	git.args in {["add", "-A"], ["add", "--all"], ["add", "."]}
}

_is_saved_first(item, index) if {
	item.state in {"changed", "staged"}
	some git in _git_before(item, index, "commit")
	count({flag | some flag in git.flags} & {"-a", "--all"}) > 0
}

_git_before(item, index, subcommand) := [git |
	some git in array.slice(input.facts.commands, 0, index)
	[git.program, git.subcommand] == ["git", subcommand]
	startswith($"{git.cwd}/", $"{item.repository}/")
]

_reads_before(index) := [read |
	some read in input.facts.files
	read.access == "read"
	read.command < index
	not lower(input.facts.commands[read.command].program) in {"mv", "move-item"}
]

_sort_of(item) := [item.state, [item.path | item.kind == "directory"]]

_phrase(item, _) := $"{_counted(item.commits, "commit")} that no other branch or remote has" if {
	item.state == "commits"
} else := $"the {item.state} folder {_shown(item.path)}" if {
	item.kind == "directory"
}

_phrase(item, n) := $"{_counted(n, $"{item.state} file")}, {such_as}{_shown(item.path)}" if {
	item.kind != "directory"
	such_as := {true: "such as ", false: ""}[n > 1]
}

_counted(1, noun) := $"1 {noun}"

_counted(n, noun) := $"{n} {noun}s" if n > 1

_shown(path) := excerpt.of(replace(trim_prefix(path, $"{input.facts.project_dir}/"), $"{input.facts.home}/", "~/"))
