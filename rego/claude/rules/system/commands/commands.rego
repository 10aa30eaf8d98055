package claude.rules.system.commands

import data.claude.lib.effect

# METADATA
# title: Running as another user
# description: With root's rights a mistake reaches the whole machine.
# custom:
#   id: system.sudo
#   level: ask
#   approval: session
#   remedy: Do it without them, or give the user the command to run.
findings contains {"rule": rego.metadata.rule(), "subject": command} if {
	some command in _local("elevate")
	not _only_asks(command)
}

# METADATA
# title: Changing scheduled jobs
# description: A job outlasts this conversation, and a new crontab replaces the old one.
# custom:
#   id: system.schedule
#   level: ask
#   approval: subject
#   remedy: Look with `crontab -l`, and show the user the line to add.
findings contains {"rule": rego.metadata.rule(), "subject": command} if some command in _local("change schedule")

# METADATA
# title: Starting, stopping or installing a service
# description: Other programs and people may depend on it.
# custom:
#   id: system.service
#   level: ask
#   approval: subject
#   remedy: Look with `systemctl status nginx`, and give the user the command to run.
findings contains {"rule": rego.metadata.rule(), "subject": command} if some command in _local("start|disrupt services")

# METADATA
# title: Shutting down, or killing every process
# description: All unsaved work on the machine is lost.
# custom:
#   id: system.power
#   level: ask
#   remedy: End the one process that you mean, as in `kill 4242`.
findings contains {"rule": rego.metadata.rule(), "subject": command} if some command in effect.commands("disrupt host")

# METADATA
# title: Changing accounts or passwords
# description: It can lock people out, or let them in.
# custom:
#   id: system.accounts
#   level: ask
#   approval: subject
#   remedy: Give the user the command to run.
findings contains {"rule": rego.metadata.rule(), "subject": command} if some command in _local("change accounts")

# METADATA
# title: Weakening the machine's defences
# description: Firewalls, audit logs and privilege bits protect more than this project.
# custom:
#   id: system.defences
#   level: ask
#   approval: subject
#   remedy: Tell the user what is in the way.
findings contains {"rule": rego.metadata.rule(), "subject": command} if some command in effect.commands("weaken host")

# METADATA
# title: Removing system packages
# description: Whatever depends on them is removed too.
# custom:
#   id: system.packages
#   level: ask
#   approval: subject
#   remedy: Rehearse it, as with `apt-get remove --simulate nginx`.
findings contains {"rule": rego.metadata.rule(), "subject": command} if some command in _local("destroy packages")

_local(effects) := {command | some command in effect.commands(effects); not command.remote}

_only_asks(command) if regex.match(`^(-[lvVkKnh]+ ?|--(list|validate|version) ?)+(true)?$`, concat(" ", command.args))
