package claude.pretooluse.decision

import data.calendar

deny contains notice if {
	some command in input.facts.commands
	command.program in {"helm", "kubectl", "terraform"}
	command.subcommand in {"apply", "install", "upgrade"}
	some notice in calendar.notices
}
