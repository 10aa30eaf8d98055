# How far a yes reaches. Setting a machine up repeats a few kinds of step, and one yes holds for each kind.
# Any other command here is approved word for word.
package claude.rules.system.commands

_scope(command) := "bring a service up" if {
	"services" in command.effects
	regex.match(`(^| )((try-|reload-or-)?restart|enable)( |$)`, concat(" ", command.args))
	not regex.match(`\.target|debug-shell`, concat(" ", command.args))
} else := "add a job" if {
	"schedule" in command.effects
	"crontab" in command.stdin.from
	count({"grep", "sed", "awk"} & {program | some program in command.stdin.from}) == 0
} else := "set up an ordinary account" if {
	command.program in {"adduser", "chpasswd", "gpasswd", "useradd", "usermod"}
	not regex.match(_privileged, concat(" ", command.args))

	# chpasswd takes its accounts from a pipe.
	not contains(input.tool_input.command, "root:")
} else := "add a firewall rule" if {
	regex.match(`^ip6?tables`, command.program)
	count({"-A", "-I", "--append", "--insert"} & {flag | some flag in command.flags}) > 0
} else := false if {
	true in {command.program in {"deluser", "userdel"}, [command.program, "-r" in command.flags] == ["crontab", true]}
}

_privileged := concat("|", [
	`\b(root|wheel|admin|docker|lxd|disk|shadow|sudo)\b`,
	`(^| )(-\w*[oL]|--lock|--non-unique|(-\w|--\w+=)?0)( |$)`,
])
