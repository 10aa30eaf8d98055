package claude.rules.secrets.commands

import data.claude.lib.command
import data.claude.rules.commands.offending

# METADATA
# title: Printing a stored credential
# description: What is printed goes into the conversation and its logs.
# custom:
#   id: secrets.print
#   level: ask
#   remedy: >-
#     Let the tool use its own credentials, and check them with a command such as
#     `gh auth status`.
findings contains {"rule": rego.metadata.rule(), "part": printer.text} if some printer in _printers

_printers contains printer if some printer in offending["secrets.print"]

_printers contains git if {
	some git in command.git("credential")
	"fill" in git.operands
}
