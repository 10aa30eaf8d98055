# Questions about one entry of input.facts.commands.
package claude.lib.command

# words(command) is the subcommand, if there is one, and then the operands.
words(command) := command.operands if command.subcommand == ""

words(command) := array.concat([command.subcommand], command.operands) if command.subcommand != ""

# has_flag(command, names) holds when one of the flags is given, even shortened as in --har.
has_flag(command, names) if {
	some flag in command.flags
	flag in names
}

has_flag(command, names) if {
	some flag in command.flags
	startswith(flag, "--")
	count(flag) > 3
	strings.any_prefix_match(names, flag)
}

# is_rehearsal(command) holds for a dry run or a request for help.
is_rehearsal(command) if {
	some flag in command.flags
	lower(flag) in _rehearsals
	not strings.any_suffix_match(command.args, [$"{flag}=false", $"{flag}=none", $"{flag}:$false"])
}

is_rehearsal(command) if {
	command.args[count(command.args) - 1] in {"-h", "--version"}
	command.program != "shutdown"
}

# git(subcommand) is the set of the call's git commands with that subcommand, rehearsals aside.
git(subcommand) := {command |
	some command in input.facts.commands
	lower(command.program) == "git"
	lower(command.subcommand) == subcommand
	not is_rehearsal(command)
}

_rehearsals := {
	"--help", "-help", "--longhelp", "--dry-run", "-dry-run", "--dryrun", "--what-if", "-whatif",
	"--generate-cli-skeleton",
}
