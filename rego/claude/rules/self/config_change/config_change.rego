package claude.rules.self.config_change

# METADATA
# title: A change of settings that turns hooks off
# description: >-
#   This policy runs as a hook, and a script can edit settings without a tool call that shows it.
# custom:
#   id: self.config_change
#   level: deny
#   remedy: >-
#     The file has still changed, and the next session will obey it. If you did not mean that,
#     take the setting out.
findings contains {"rule": rego.metadata.rule(), "part": setting} if {
	input.source != "policy_settings"
	some setting in _switches
}

_switches contains "disableAllHooks" if input.facts.claude_settings.disable_all_hooks

# These put another program in a hook's place, or start Claude Code without hooks.
_switches contains $"env.{name}" if {
	some name in input.facts.claude_settings.env
	name in {"CLAUDE_CODE_SHELL_PREFIX", "CLAUDE_CODE_SIMPLE"}
}
