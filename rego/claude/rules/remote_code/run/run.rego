package claude.rules.remote_code.run

import data.claude.lib.effect

# METADATA
# title: Running code straight from the network
# description: Nobody has read it, and the server can send something else each time.
# custom:
#   id: remote_code.download
#   level: ask
#   approval: subject
#   remedy: >-
#     Save it with `curl -fsSLo install.sh https://example.com/install.sh`, read it, and then
#     decide.
findings contains {"rule": rego.metadata.rule(), "subject": subject, "doubt": doubt} if {
	some subject in _downloads
	doubt := true in {_is_guess(subject), _installs_a_tool(subject)}
}

# METADATA
# title: Running code that was encoded
# description: Encoding hides what would run from the user and from this policy.
# custom:
#   id: remote_code.decode
#   level: deny
#   remedy: Write the commands out in plain text.
findings contains {"rule": rego.metadata.rule(), "subject": subject, "doubt": _is_guess(subject)} if {
	some subject in (_fed_by(_decoders) | _evaluates(_inline_decode))
}

# METADATA
# title: Handing a shell to a network connection
# description: Whoever is at the other end controls this machine.
# custom:
#   id: remote_code.reverse_shell
#   level: deny
#   remedy: To test a port, use `nc -z localhost 8080`.
findings contains {"rule": rego.metadata.rule(), "subject": subject, "doubt": _is_guess(subject)} if {
	some subject in _reverse_shells
}

# Code is judged by two words anywhere in it, which in a whole file may have nothing to do with each other.
_is_guess(subject) := "language" in object.keys(subject)

# As in `curl ... | sh -s -- -b bin v1.2.3`, with which many a Makefile fetches its linter.
default _installs_a_tool(_) := false

_installs_a_tool(command) if {
	"-s" in command.flags
	command.operands != []
	command.origin.task != ""
}

_downloads contains subject if some subject in (_fed_by(_downloaders) | _evaluates(_inline_download))

_downloads contains command if some command in effect.commands("run-download")

_fed_by(programs) := {_command_of(gap) |
	some gap in input.facts.gaps
	gap.kind in {"unseen_code", "unknown_program"}
	some program in gap.from
	lower(program) in programs
}

_evaluates(source) := {code |
	some code in input.facts.code
	regex.match(source, code.text)
	_runs_text(code)
}

_runs_text(code) if regex.match(`(?i)(^|[^.\w])(eval|exec|instance_eval)\s*[( ]`, code.text)

_runs_text(code) if input.facts.commands[code.command].program in _feeders

_feeders contains program if {
	some gap in input.facts.gaps
	gap.kind == "unseen_code"
	some program in gap.from
}

_reverse_shells contains command if {
	some command in effect.commands("serve-shell")
}

_reverse_shells contains subject if some subject in _fed_by(["/dev/tcp", "/dev/udp"])

_reverse_shells contains shell if {
	_has_socket
	some shell in input.facts.commands
	shell.program in {"sh", "bash", "dash", "zsh", "ksh"}
	"-i" in shell.flags
	not "-c" in shell.flags
}

_reverse_shells contains code if {
	some code in input.facts.code
	regex.match(`(?i)socket|fsockopen|net\.connect|/inet/tcp`, code.text)
	regex.match(`dup2\s*\(|pty\.spawn|/bin/(ba|z)?sh\b|\bsh -i\b`, code.text)
}

_has_socket if {
	some url in input.facts.urls
	url.scheme in {"tcp", "udp"}
}

_command_of(gap) := input.facts.commands[gap.command] if {
	gap.command >= 0
} else := gap
