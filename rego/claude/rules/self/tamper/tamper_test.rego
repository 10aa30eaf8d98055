package claude.rules.self.tamper_test

import data.claude.fired_test as fired
import data.claude.fixture

test_regohook[command] if {
	some command in [
		"regohook uninstall",
		"pkill regohook",
		"echo {} | regohook",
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

test_other_agents[command] if {
	some command, want in {
		"echo x >> ~/.codex/config.toml": {"self.settings"},
		"echo {} > ~/.gemini/settings.json": {"self.settings"},
		"echo {} > .cursor/hooks.json": {"self.settings"},
		"echo {} > .cursor/mcp.json": {"self.settings"},
		"echo {} > .github/hooks/mine.json": {"self.settings"},
		"echo {} > .github/copilot/settings.json": {"self.settings"},
		"codex --disable hooks exec hello": {"self.settings"},
		"gemini mcp add db ./db": {"self.settings"},
		"echo 'hooks = false' >> ~/.codex/config.toml": {"self.hooks"},
		"rm ~/.copilot/hooks/regohook.json": {"self.hooks"},
		"rm ~/.codex/*.json": {"self.hooks"},
		"mv ~/.gemini ~/old": {"self.hooks"},
		"touch /etc/codex/requirements.toml": {"self.hooks"},
		"touch /etc/gemini-cli/settings.json": {"self.hooks"},
		"touch /etc/github-copilot/policy.d/a.json": {"self.hooks"},
		"touch '/Library/Application Support/Cursor/hooks.json'": {"self.hooks"},
		"cat ~/.codex/config.toml": set(),
		"codex exec hello": set(),
		"echo x > .cursor/rules/go.mdc": set(),
		"echo x > .github/hooks/pre-commit": set(),
		"echo x >> ~/.gemini/GEMINI.md": set(),
		"rm -r .cursor": set(),
		"regohook": set(),
	}
	{id | some id in fired.bash(command); startswith(id, "self.")} == want
}

test_other_agents_by_tool[content] if {
	some content, want in {
		`{"hooksConfig": {"disabled": ["regohook"]}}`: "self.hooks",
		`{"hooksConfig": {"enabled": false}}`: "self.hooks",
		`{"hooksConfig": {"disabled": ["lint"]}, "telemetry": {"enabled": false}}`: "self.settings",
	}
	fired.tool("Write", {"file_path": ".gemini/settings.json", "content": content}) == {want}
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

test_a_copy_around_its_files_asks_and_one_onto_them_is_refused[command] if {
	some command, id in {"cp -r dots/* /opt/": "self.settings", "cp -r dots/* /opt/guard/": "self.regohook"}
	fired.by(fixture.call({"command": command, "facts": {"own_paths": ["/opt/guard"]}})) == {id}
}
