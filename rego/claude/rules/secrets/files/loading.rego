# When loading a dotenv file shows it to nobody, as in `source .env && npm start`.
package claude.rules.secrets.files

import data.claude.lib.file
import data.claude.lib.path

# The project's own programs would read these files anyway. One for another environment still asks.
_is_only_loaded(access) if {
	file.program(access) in {"source", "."}
	[access.zone, access.remote] == ["project", false]
	regex.match(`^\.env(\.(dev|development|test))?(\.local)?$`, path.name(access.real_path))
	not contains(input.tool_input.command, "$") # a here-document is in no command's text
	every code in input.facts.code {
		code.origin.file != ""
	}
	every index, command in input.facts.commands {
		not contains(command.text, "$")
		not _dumps(index, command)
		_is_expected(command)
	}
	some command in array.slice(input.facts.commands, access.command + 1, count(input.facts.commands))
	_is_work(command)
	not command.program in {"source", "."}
}

_is_expected(command) if _is_work(command)

# A program of the project's that a script or a task starts.
_is_expected(command) if {
	command.origin.file != ""
	command.effects == []
}

_is_expected(command) if command.program in {"cd", "echo", "grep", "head", "sleep", "tail", "tee", "true"}

_is_expected(command) if {
	command.program == "set"
	regex.match(`^([-+][aeu]*(o (allexport|pipefail))? ?)+$`, concat(" ", command.args))
}

# Whatever prints the environment only reads, or changes a file if told to write there.
_is_work(command) if {
	not "files" in command.effects
	some effect in command.effects
	effect in {"change", "run", "test"}
}

# As in a bare env, or npm run env.
_dumps(index, command) if {
	"env" in array.flatten([command.program, command.subcommand, command.operands])
	not _wraps(index, command)
}

# A shell that traces prints each assignment.
_dumps(_, command) if {
	endswith(command.program, "sh")
	some word in array.concat(command.flags, command.args)
	word in {"-v", "-x", "--verbose", "verbose", "xtrace"}
}

_dumps(_, command) if {
	endswith(command.program, "make")
	some flag in command.flags
	flag in {"-p", "--print-data-base"}
}

_wraps(index, command) if count(input.facts.commands[index + 1].wrappers) > count(command.wrappers)
