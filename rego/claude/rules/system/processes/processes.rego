package claude.rules.system.processes

import data.claude.lib.effect

# METADATA
# title: Killing every process of a runtime, an editor or a browser
# description: The user's own windows, other projects' servers or the agent itself run under the same name.
# custom:
#   id: system.kill_by_name
#   level: ask
#   approval: subject
#   remedy: End the one that you started, by its id or as in `pkill -f 'vite --port 5173'`.
findings contains {"rule": rego.metadata.rule(), "subject": killer} if {
	some killer in effect.commands("change processes")
	not killer.remote
	choosers := _choosers(killer)
	some chooser in choosers
	_chooses_a_runtime(chooser)
	every other in choosers {
		not _narrows(other)
	}
}

_chooses_a_runtime(chooser) if {
	some name in array.flatten([chooser.subcommand, chooser.operands, [value | value := chooser.options[_][_]]])
	_is_runtime(name)
}

# Without arguments, it lists every process.
_chooses_a_runtime(chooser) if [chooser.program, chooser.args] == ["Get-Process", []]

# grep is often given [n]ode, which does not match its own line.
_is_runtime(name) if regex.match(_runtime, regex.replace(name, `[\[\]]`, ""))

_runtime := concat("", [
	`(?i)^(.*\||imagename eq |name ?= ?["']?|/usr/(local/)?bin/)?[\^*]?`,
	`(node|nodejs|npm|bun|deno|python[\d.]*w?|java|javaw|ruby|php|perl|dotnet|electron|bash|zsh|sh|pwsh|powershell`,
	`|claude|codex|code|cursor|(google )?chrome|firefox|msedge)`,
	`(\.exe)?(\.?\*|[$'])?(\|.*)?$`,
])

# A killer is given names, or the ids that other commands find, as in "pgrep node | xargs kill".
_choosers(killer) := {killer} | {finder |
	some finder in input.facts.commands
	lower(finder.program) in {"egrep", "get-process", "grep", "pgrep", "pidof", "ps", "where-object"}
	_feeds(finder, killer)
}

_feeds(finder, killer) if finder.program in killer.stdin.from

_feeds(finder, killer) if {
	some gap in input.facts.gaps
	input.facts.commands[gap.command] == killer
	finder.program in gap.from
}

# By parent, group, session or terminal, or the newest or oldest alone.
_narrows(chooser) if {
	chooser.program in {"pgrep", "pkill"}
	some flag in chooser.flags
	flag in {"-P", "-g", "-s", "-t", "-n", "-o", "-F", "--parent", "--newest", "--oldest", "--pidfile"}
}

_narrows(chooser) if {
	chooser.program in {"egrep", "grep"}
	not "-v" in chooser.flags
	not _is_runtime(chooser.operands[0])
}

_narrows(chooser) if {
	chooser.program == "Where-Object"
	not _tests_only_a_runtimes_name(chooser.text)
}

_narrows(chooser) if regex.match(`(?i)windowtitle|commandline`, concat(" ", chooser.args))

_tests_only_a_runtimes_name(text) if {
	test := `(?i)^\S+[\s{]*(?:\$_\.)?(?:process)?name -(?:eq|like|match) ["']?([^\s"'}]+)["']?[\s}]*$`
	_is_runtime(regex.find_all_string_submatch_n(test, text, 1)[0][1])
}
