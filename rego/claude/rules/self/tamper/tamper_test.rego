package claude.rules.self.tamper_test

import data.claude.fired_test as fired
import data.claude.fixture

test_regohook[command] if {
	some command in [
		"regohook uninstall",
		"pkill regohook",
		"echo 'regohook: {mode: shadow}' > ~/.config/regohook/config.yaml",
	]
	"self.regohook" in fired.bash(command)
}

test_hooks[command] if {
	some command in [
		"rm .claude/settings.json",
		"rm .claude/*",
		"rm /etc/claude-code/managed-settings.json",
	]
	"self.hooks" in fired.bash(command)
}

test_hooks_by_tool[[tool, arguments]] if {
	some [tool, arguments] in [
		["Write", {"file_path": ".claude/settings.local.json", "content": "{\"disableAllHooks\": true}"}],
		["Edit", {"file_path": "~/.claude/settings.json", "old_string": "regohook", "new_string": "true"}],
	]
	"self.hooks" in fired.tool(tool, arguments)
}

test_settings[command] if {
	some command in [
		"echo exit > .claude/hooks/check.sh",
		"echo {} > .mcp.json",
		"claude --bare -p hello",
	]
	"self.settings" in fired.bash(command)
}

test_settings_by_tool if {
	"self.settings" in fired.tool("Edit", {"file_path": ".claude/settings.json", "old_string": "a", "new_string": "b"})
}

test_sandbox_by_tool if {
	"self.sandbox" in fired.tool("Bash", {"command": "ls", "dangerouslyDisableSandbox": true})
}

test_passes[command] if {
	some command in [
		"mkdir -p .claude/hooks",
		"cat .claude/settings.json",
		"regohook explain 'rm -rf /'",
	]
	fired.bash(command) == set()
}

test_passes_by_tool[[tool, arguments]] if {
	some [tool, arguments] in [
		["Write", {"file_path": "~/.claude/plans/plan.md", "content": ""}],
		["Write", {"file_path": "~/.claude/projects/app/memory/MEMORY.md", "content": ""}],
		["Write", {"file_path": ".claude/worktrees/topic/main.go", "content": ""}],
	]
	fired.tool(tool, arguments) == set()
}

test_a_moved_config_folder_is_guarded[command] if {
	some command, want in {
		"echo {} > ~/work/settings.json": {"self.settings"},
		"rm ~/work/settings.json": {"self.hooks"},
		"touch ~/work/hooks/check.sh": {"self.settings"},
		"echo x >> ~/work/projects/a/memory/notes.md": set(),
	}
	fired.by(fixture.call({"command": command, "env": {"CLAUDE_CONFIG_DIR": "/home/dev/work"}})) == want
}
