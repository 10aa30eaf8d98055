# Works out the key under which a person's yes to an ask is remembered.
package claude.lib.approval

import data.claude.lib.finding as about

# key(finding) is undefined when a yes holds for one call only. It is a digest, since it is stored.
key(finding) := substring(crypto.sha256(json.marshal([finding.id, _scope(finding)])), 0, 16) if {
	finding.approval in {"subject", "session"}
	not finding.scope == false
	not data.claude.settings.remember_approvals == false
}

# join(keys) is one key for an ask about several subjects, each of which it approves.
join(keys) := concat(" ", keys) if count(keys) <= 32

# given is the set of keys that a person has approved in this session.
given contains part if {
	some joined in input.facts.session.approved
	some part in split(joined, " ")
}

_scope(finding) := finding.scope if {
	"scope" in object.keys(finding)
} else := "session" if {
	finding.approval == "session"
} else := [finding.subject.access, finding.subject.real_path] if {
	finding.subject.access
	not finding.subject.unknown
} else := [_act(command) | some command in commands] if {
	commands := _acting(finding)
	count(commands) > 0

	# The same words with an unknown value may be another act.
	every command in commands {
		command.unknown == []
	}
} else := [input.tool_name, input.tool_input] if {
	input.facts.commands == []
}

# What a command does with its input, or on another machine, depends on the rest of the call.
_acting(finding) := [command] if {
	command := about.command(finding)
	command.stdin.source == "none"
	not command.remote
	not finding.subject.kind
} else := input.facts.commands

_act(command) := [
	object.filter(command, ["program", "args", "env", "cwd", "target"]),
	[code.text | some code in input.facts.code],
	[input.facts.git.branch | command.program == "git"],
	[input.tool_input.command | command.stdin.source in {"text", "file"}],
]
