package claude.rules.shell.unseen

import data.claude.lib.excerpt
import data.claude.rules.remote_code.run as remote_code

# METADATA
# title: A command that cannot be read with certainty
# description: >-
#   It is malformed, too large, or in a form that shells and parsers read differently, so the
#   other rules may have missed something.
# custom:
#   id: shell.unreadable
#   level: ask
#   doubt: true
#   remedy: Write it more plainly, or as several commands.
findings contains {"rule": rego.metadata.rule(), "subject": gap, "part": _typed(gap), "detail": detail} if {
	some gap in input.facts.gaps
	_is_unreadable(gap)
	detail := $"The other rules may have missed something: {excerpt.of(gap.detail)}."
}

# METADATA
# title: Running text that cannot be seen
# description: The commands are put together while it runs, so no rule can judge them.
# custom:
#   id: shell.unseen_code
#   level: ask
#   approval: subject
#   doubt: true
#   remedy: Write the commands out.
findings contains {"rule": rego.metadata.rule(), "subject": input.facts.commands[gap.command]} if {
	some gap in input.facts.gaps
	_is_unseen(gap)
	not regex.match(`^\$\([\w-]+ --(version|help)\)$`, gap.detail)
	count({lower(program) | some program in gap.from} & remote_code.sources) == 0
	not _is_compiled(gap)
}

# METADATA
# title: Starting processes without end
# description: It uses up the machine's processes and memory.
# custom:
#   id: shell.fork_bomb
#   level: deny
#   remedy: Bound the loop, as in `for i in 1 2 3; do ./job & done; wait`.
findings contains {"rule": rego.metadata.rule(), "subject": subject} if some subject in _fork_bombs

_typed(gap) := input.facts.commands[gap.command].text if {
	gap.command >= 0
} else := _whole_call

_whole_call := input.tool_input.command if {
	is_string(input.tool_input.command)
} else := input.tool_name

_fork_bombs contains command if {
	some command in input.facts.commands
	command.endless
	command.background
}

_fork_bombs contains code if {
	some code in input.facts.code
	regex.match(`\bfork while (fork|1)|(while\s*\(?(True|1)\)?|loop)\s*[:{]\s*(os\.)?fork\b`, code.text)
}

_is_unreadable(gap) if gap.kind in {"syntax", "hidden", "limit"}

# Much PowerShell is beyond the parser, so it takes a dangerous word as well.
_is_unreadable(gap) if {
	gap.kind == "unsupported"
	regex.match(`(?i)(^|[\s;|({])(remove-item|rm|rd|rmdir|del|format \w:|iex|invoke-expression)($|[\s(])`, gap.detail)
}

_is_unseen(gap) if {
	gap.kind == "unseen_code"
	count(gap.from) == 0
	not _is_partly_seen(gap)
}

# Text that a filter has reshaped. A tool that prints its own set-up, as in
# eval "$(direnv export bash)", is trusted as far as running that tool is.
_is_unseen(gap) if {
	gap.kind == "unseen_code"
	not _is_partly_seen(gap)
	some program in gap.from
	program in _filters
}

# Text piped in from anything but a file.
_is_unseen(gap) if {
	gap.kind == "unseen_code"
	not _is_partly_seen(gap)
	some program in input.facts.commands[gap.command].stdin.from
	program in gap.from
	program != "cat"
}

# "$EDITOR" notes.txt is ordinary, but an unknown program given rm's flags is likely to be rm.
_is_unseen(gap) if {
	gap.kind == "unknown_program"
	some arg in input.facts.commands[gap.command].args
	regex.match(`^(-[rR]f|-f[rR]|--no-preserve-root|/|/\*)$`, arg)
}

# A file that is run by its path, and that no mere filter wrote, is a program like any other that the project builds.
_is_compiled(gap) if {
	regex.match(`^(\w+=\S* )*\S*/`, input.facts.commands[gap.command].text)
	input.facts.commands[gap.command].stdin.from == []
	count(gap.from) > 0
	not gap.from[count(gap.from) - 1] in (_filters | {"cat", "cp", "sed", "tee"})
}

_is_compiled(gap) if gap.from[count(gap.from) - 1] in {"c++", "cc", "clang", "clang++", "g++", "gcc", "go", "rustc"}

_filters := {"awk", "bzcat", "cut", "echo", "gunzip", "gzip", "printf", "tr", "xz", "xzcat", "zcat"}

# In bash -c "ls $DIR" the command is seen, and judged like any other.
_is_partly_seen(gap) if regex.match(`(?s)^\s*[\w./#][^\s$*]*[\s=].*[$*]`, gap.detail)
