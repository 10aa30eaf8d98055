package claude.pretooluse.decision_test

import data.claude.fired_test as fired
import data.claude.fixture
import data.claude.pretooluse.decision

test_each_level_has_its_set[level] if {
	call := fixture.bash("git push --force")
	some level in ["deny", "ask", "warn", "shadow"]
	entries := decision[level] with input as call with data.claude.settings as {"rules": {"git": level}}
	{entry.id | some entry in entries} == {"git.force_push"}
}

test_a_skills_shell_command_is_judged if {
	call := fixture.call({"command": "cat .env", "event": {"hook_event_name": "PreSkillShellCommand"}})
	fired.by(call) == {"secrets.read"}
}

# A managed hook sees the model's input before Claude Code has validated it.
test_input_of_any_shape_is_no_error[arguments] if {
	call := fixture.tool("Write", {"file_path": "notes.txt", "content": ""})
	some arguments in [
		null, "ghp_", ["ghp_"],
		{"content": 7, "edits": "ghp_", "dangerouslyDisableSandbox": {}, "discard_changes": 1},
		{"edits": [1, {"new_string": ["ghp_"]}], "server": 1},
	]
	fired.by(json.patch(call, [{"op": "replace", "path": "/tool_input", "value": arguments}])) == set()
}
