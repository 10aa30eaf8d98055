package claude.rules.system.sudo

import data.claude.lib.effect

# METADATA
# title: Running as root or another user
# description: A mistake could then reach the whole machine. A yes holds for this session.
# custom:
#   id: system.sudo
#   level: ask
#   approval: session
#   remedy: If it is not approved, give the user the command to run.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some index, command in input.facts.commands
	command in effect.commands("elevate")
	not command.remote
	not _only_asks(command)
	not _only_reads(index)
}

_only_asks(command) if regex.match(`^(-[lvVkKnh]+ ?|--(list|validate|version) ?)+(true)?$`, concat(" ", command.args))

_only_reads(index) if {
	_wraps_next(index)
	elevated := {i | some i, command in input.facts.commands; input.facts.commands[index].program in command.wrappers}
	every i in elevated {
		_is_harmless(i)
	}
	[file | some file in input.facts.files; file.command in elevated; _is_change_outside(file)] == []
}

_is_harmless(index) if "read" in input.facts.commands[index].effects

# A wrapper or a shell does no more than the commands in it, if all of those can be seen.
_is_harmless(index) if {
	input.facts.commands[index].effects == ["run"]
	_wraps_next(index)
	not index in {code.command | some code in input.facts.code}
	not index in {gap.command | some gap in input.facts.gaps}
}

_wraps_next(index) if count(input.facts.commands[index + 1].wrappers) > count(input.facts.commands[index].wrappers)

_is_change_outside(file) if {
	not file.access in {"read", "list"}
	not file.zone in {"project", "temp"}
}
