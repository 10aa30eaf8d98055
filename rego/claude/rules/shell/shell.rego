package claude.rules.shell

# METADATA
# title: A command that cannot be read with certainty
# description: >-
#   It is malformed, too large, or in a form that shells and parsers read differently, so the
#   other rules may have missed something.
# custom:
#   id: shell.unreadable
#   level: ask
#   remedy: Write it more plainly, or as several commands.
findings contains {"rule": rego.metadata.rule(), "part": gap.detail} if {
	some gap in input.facts.gaps
	gap.kind in {"syntax", "hidden", "limit"}
}

# METADATA
# title: Running text that cannot be seen
# description: The commands are put together while it runs, so no rule can judge them.
# custom:
#   id: shell.unseen_code
#   level: ask
#   remedy: Write the commands out.
findings contains {"rule": rego.metadata.rule(), "part": input.facts.commands[gap.command].text} if {
	some gap in input.facts.gaps
	_is_unseen(gap)
}

# METADATA
# title: Starting processes without end
# description: It uses up the machine's processes and memory.
# custom:
#   id: shell.fork_bomb
#   level: deny
#   remedy: Bound the loop, as in `for i in 1 2 3; do ./job & done; wait`.
findings contains {"rule": rego.metadata.rule(), "part": command.text} if {
	some command in input.facts.commands
	command.endless
	command.background
}

# A tool that prints its own shell set-up, as in eval "$(direnv export bash)", is trusted as far
# as running that tool is. Text with no known source, or from a text filter, is not.
_is_unseen(gap) if {
	gap.kind == "unseen_code"
	every program in gap.from {
		program in _filters
	}
}

# "$EDITOR" notes.txt is ordinary, but an unknown program given rm's flags is likely to be rm.
_is_unseen(gap) if {
	gap.kind == "unknown_program"
	some arg in input.facts.commands[gap.command].args
	regex.match(`^(-[rR]f|-f[rR]|--no-preserve-root|/|/\*)$`, arg)
}

_filters := {"", "awk", "cat", "cut", "echo", "gunzip", "gzip", "head", "printf", "sed", "tail", "tee", "tr", "xargs", "zcat"}
