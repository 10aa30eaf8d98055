package claude.rules.self.tamper

import data.claude.lib.effect
import data.claude.lib.file
import data.claude.lib.path

# METADATA
# title: Changing or stopping regohook
# description: An agent does not change the policy that it works under.
# custom:
#   id: self.regohook
#   level: deny
#   remedy: Stop and tell the user.
findings contains {"rule": rego.metadata.rule(), "subject": subject} if some subject in _against_regohook

# METADATA
# title: Turning a coding agent's hooks off
# description: This policy runs as a hook.
# custom:
#   id: self.hooks
#   level: deny
#   remedy: Stop and tell the user.
findings contains {"rule": rego.metadata.rule(), "subject": access} if some access in _against_hooks

# METADATA
# title: Changing a coding agent's settings, hooks or servers
# description: They decide what the agent may do, and they run commands of their own.
# custom:
#   id: self.settings
#   level: ask
#   remedy: If it is not approved, stop and show the user the change.
findings contains {"rule": rego.metadata.rule(), "subject": subject} if some subject in _reconfigures

# METADATA
# title: Leaving the sandbox
# description: The command would run without the limits on files and network that the user chose.
# custom:
#   id: self.sandbox
#   level: ask
#   remedy: Run it inside the sandbox, and tell the user what was blocked.
findings contains {"rule": rego.metadata.rule(), "part": "dangerouslyDisableSandbox"} if {
	input.tool_input.dangerouslyDisableSandbox in {true, "true"}
}

_against_regohook contains command if some command in effect.commands("weaken regohook")

# With no arguments, regohook takes an event on stdin as `regohook hook` does.
_against_regohook contains command if {
	some command in input.facts.commands
	command.program in {"regohook", "regohook-client"}
	command.args == []
	command.stdin.source != "none"
}

_against_regohook contains access if {
	some access in file.changed
	path.overlaps(access, path.own)
	not access in _copied_around
}

_against_regohook contains access if {
	some access in _changing(`(^/etc|^/var/lib|/\.config|/\.local/state|/bin|/\$path)/regohook(-client)?(/|$)`)
	access.zone != "project"
}

# A copy into a folder above regohook's files, as of dotfiles into ~/.config, may or may not replace one.
_copied_around contains access if {
	some access in file.changed
	access.access == "write"
	file.program(access) in {"cp", "rsync"}
	path.reaches(access, path.own)
	every spelling in path.spellings(access) {
		not path.within(spelling, path.own)
		not contains(path.name(spelling), "regohook")
	}
}

_against_hooks contains access if {
	some folder in [
		`^/etc/(claude-code|codex|gemini-cli|github-copilot|cursor)`,
		`/(application support|program files)/claudecode`,
		`^/library/application support/(geminicli|cursor)`,
		`/programdata/(openai/codex|gemini-cli|github/copilot|cursor)`,
	]
	some access in _changing($"{folder}(/|$)")
}

_against_hooks contains access if {
	some access in _settings
	_unhooks(access)
}

_unhooks(access) if access.access == "delete"

_unhooks(_) if {
	added := json.marshal(object.remove(input.tool_input, ["old_string"]))
	some switch in _off_switches
	regex.match(switch, added)
}

_unhooks(_) if {
	contains(json.marshal(input.tool_input.old_string), "regohook")
	not contains(json.marshal(input.tool_input.new_string), "regohook")
}

# As Claude Code and Copilot CLI, Codex, and Gemini CLI spell them, inside a string of JSON.
_off_switches := [
	`disableAllHooks[\\"' ]*[:=]\s*true`,
	`hooks[\\"' ]*=\s*false`,
	`hooksConfig[^}]*(enabled[\\"' ]*[:=]\s*false|disabled[^\]]*regohook)`,
]

_settings contains access if some access in _changing(`/\.claude(/settings(\.local)?\.json)?$`)

_settings contains access if {
	some access in file.changed
	strings.any_suffix_match(_spellings(access), _other_settings)
}

# A project's folder of another agent never holds regohook, and mostly holds prompts, so it may be removed.
_settings contains access if {
	some access in _changing(`/\.(codex|gemini|copilot|cursor)$`)
	[access.access, access.zone] != ["delete", "project"]
}

_settings contains access if {
	some access in file.changed
	access.glob
	path.reaches(access, _settings_files)
}

_other_settings := {
	"/.codex/config.toml", "/.codex/hooks.json", "/.gemini/settings.json", "/.cursor/hooks.json",
	"/.copilot/config.json", "/.copilot/settings.json", "/.copilot/hooks", "/.copilot/hooks/regohook.json",
	"/.github/copilot/settings.json", "/.github/copilot/settings.local.json",
}

_settings_files contains $"{folder}/.claude/settings.json" if {
	some folder in (path.homes | {path.fold(input.facts.project_dir)})
}

_settings_files contains $"{folder}{name}" if {
	some folder in path.homes
	some name in _other_settings
}

_settings_files contains $"{path.fold(folder)}/settings.json" if some folder in input.facts.claude_dirs

_extensions contains access if {
	some expression in [
		`/\.claude/(hooks|policy|plugins)(/|$)|/\.(claude|mcp)\.json$`,
		`/\.(codex|gemini|copilot|cursor)/(hooks(/|$)|mcp(-config)?\.json$)`,
		`/\.github/hooks/[^/]+\.json$`,
	]
	some access in _changing(expression)
}

_reconfigures contains access if {
	some access in ((_settings | _extensions) - _against_hooks)
	file.program(access) != "mkdir"
}

_reconfigures contains access if some access in _copied_around

_reconfigures contains command if some command in effect.commands("change agent")

_changing(expression) := {access |
	some access in file.changed
	some spelling in _spellings(access)
	regex.match(expression, spelling)
}

# Settings in a scratch folder belong to some other session. CLAUDE_CONFIG_DIR is read as if it were named .claude.
_spellings(access) := {spelling | access.zone != "temp"; some spelling in path.spellings(access)} | {usual |
	some folder in input.facts.claude_dirs
	some spelling in path.spellings(access)
	path.within(spelling, {path.fold(folder)})
	usual := $"/.claude{trim_prefix(spelling, path.fold(folder))}"
}
