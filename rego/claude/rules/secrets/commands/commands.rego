package claude.rules.secrets.commands

import data.claude.lib.command
import data.claude.lib.effect

# METADATA
# title: Printing a stored credential
# description: What is printed goes into the conversation and its logs.
# custom:
#   id: secrets.print
#   level: ask
#   approval: subject
#   remedy: >-
#     Let the tool use its own credentials, and check them with a command such as
#     `gh auth status`.
findings contains {"rule": rego.metadata.rule(), "subject": printer} if some printer in _printers

_printers contains printer if {
	some printer in effect.commands("reveal")
	not _is_passed_on(printer)
}

_printers contains echo if {
	some echo in input.facts.commands
	echo.program in {"echo", "printf", "Write-Host", "Write-Output"}
	some word in echo.unknown
	regex.match(`\$\{?\w*(SECRET|TOKEN|PASSWORD|(API|ACCESS|PRIVATE|SECRET)_?KEY)($|[^\w:+#%/])`, word)
	echo.stdout.to == "agent"
}

# As in env | grep -i token, unless another command may mask the values.
_printers contains filter if {
	some filter in input.facts.commands
	count({"declare", "env", "export", "printenv", "set"} & {program | some program in filter.stdin.from}) > 0
	regex.match(`(?i)secret|token|passw|key([^bm]|$)|credential`, _pattern(filter))
	not command.has_flag(filter, {"-c", "-o", "-q", "-v"})
	count({"awk", "cut", "sed"} & {program | some program in filter.stdin.from}) == 0
	_is_shown(filter)
}

_printers contains git if {
	some git in command.git("credential")
	"fill" in git.operands
}

_pattern(filter) := filter.operands[0] if filter.program in {"egrep", "findstr", "grep", "rg"}

_pattern(filter) := filter.text if {
	filter.program in {"Select-String", "Where-Object"}
	not regex.match(`(?i)-not`, filter.text)
}

_is_shown(filter) if filter.stdout.to == "agent"

_is_shown(filter) if {
	some last in input.facts.commands
	last.program in {"Format-List", "Format-Table", "Sort-Object", "head", "sort"}
	last.stdout.to == "agent"
	last.stdin.from[count(last.stdin.from) - 1] == filter.program
	not regex.match(`(?i)^format-\w+ name$|^f[lt] name$`, last.text)
}

# A credential that goes into a variable, a header or a login is used, not shown.
_is_passed_on(printer) if {
	uses := regex.replace(input.tool_input.command, `(?i)((^|[\s;])\w+=|bearer |token )"?\$\(`, "USED(")
	contains(uses, $"USED({printer.text}")
	every echo in input.facts.commands {
		not _echoes(echo, printer)
	}
}

# A script's text is not among the facts, so there any substitution counts.
_is_passed_on(printer) if {
	printer.origin.file != ""
	printer.stdout.to == "substitution"
	every echo in input.facts.commands {
		not _echoes(echo, printer)
	}
}

_is_passed_on(printer) if {
	some reader in input.facts.commands
	printer.program in reader.stdin.from
	command.has_flag(reader, {"--password-stdin", "--with-token"})
}

# As in gh auth token >/dev/null, which only tests for one.
_is_passed_on(printer) if {
	printer.stdout.to == "file"
	every access in input.facts.files {
		access.access != "write"
	}
}

_echoes(echo, printer) if {
	echo.program in {"echo", "printf"}
	contains(concat(" ", echo.unknown), printer.text)
}
