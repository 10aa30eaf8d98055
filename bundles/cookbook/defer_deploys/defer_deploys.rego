package claude.pretooluse.decision

import data.approved_calls

defer contains "A deployment needs approval." if {
	not input.tool_use_id in approved_calls
	some command in input.facts.commands
	command.program == "make"
	"deploy" in command.args
}
