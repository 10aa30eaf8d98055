package claude.rules.system.commands

import data.claude.lib.effect

# METADATA
# title: Changing scheduled jobs
# description: A job outlasts this conversation, and a new list of jobs replaces the old one.
# custom:
#   id: system.schedule
#   level: ask
#   approval: subject
#   remedy: If it is not approved, show the user the job to add.
findings contains _finding(rego.metadata.rule(), command) if some command in _local("change schedule")

# METADATA
# title: Stopping, restarting or installing a service
# description: Other programs and people may depend on it.
# custom:
#   id: system.service
#   level: ask
#   approval: subject
#   remedy: If it is not approved, give the user the command to run.
findings contains _finding(rego.metadata.rule(), command) if {
	some command in _local("start|disrupt services")
	not _is_routine(command)
}

# METADATA
# title: Shutting down, or killing every process
# description: All unsaved work on the machine is lost.
# custom:
#   id: system.power
#   level: ask
#   remedy: End only the process that you mean, by its id.
findings contains {"rule": rego.metadata.rule(), "subject": command} if some command in effect.commands("disrupt host")

# METADATA
# title: Changing accounts or passwords
# description: It can lock people out, or let them in.
# custom:
#   id: system.accounts
#   level: ask
#   approval: subject
#   remedy: Give the user the command to run.
findings contains _finding(rego.metadata.rule(), command) if some command in _local("change accounts")

# METADATA
# title: Changing the machine's defences
# description: Its firewall, logs, kernel settings and privileges protect more than this project.
# custom:
#   id: system.defences
#   level: ask
#   approval: subject
#   remedy: Tell the user what is in the way.
findings contains _finding(rego.metadata.rule(), command) if {
	some command in effect.commands("weaken host")
	not _only_tunes(command)
}

# METADATA
# title: Removing system packages
# description: Whatever depends on them is removed too.
# custom:
#   id: system.packages
#   level: ask
#   approval: subject
#   remedy: List what would go first, with the package manager's dry run.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some command in _local("destroy packages")
	[command.subcommand, command.operands] != ["autoremove", []]
}

_local(effects) := {command | some command in effect.commands(effects); not command.remote}

_finding(rule, command) := object.union({"rule": rule, "subject": command}, {"scope": scope | scope := _scope(command)})

# Nothing depends yet on a service that is not running. A target such as rescue stops the others.
_is_routine(command) if {
	not "disrupt" in command.effects
	"start" in array.flatten([command.subcommand, command.operands])
	not regex.match(`\.target|debug-shell|reboot|poweroff|halt|rescue|emergency`, concat(" ", command.args))
}

# A person's own services serve nobody else. Enabling one still asks, since it outlasts the conversation.
_is_routine(command) if {
	"--user" in command.flags
	command.subcommand in {"restart", "stop", "try-restart"}
}

_only_tunes(command) if {
	command.program == "sysctl"
	count(command.operands) > 0
	every setting in command.operands {
		regex.match(_tuning, setting)
	}
}

_tuning := `^(vm\.(max_map|swap|dirty|drop|overcommit|vfs)|fs\.(inotify|file-max|aio)|net\.core\.(somax|[rw]mem))`
