package claude.rules.mcp.destructive_test

import data.claude.fired_test as fired

test_destructive_by_tool[[tool, arguments]] if {
	some [tool, arguments] in [
		["mcp__github__delete_repository", {}],
		["mcp__db__dropTable", {}],
	]
	"mcp.destructive" in fired.tool(tool, arguments)
}

test_passes_by_tool[[tool, arguments]] if {
	some [tool, arguments] in [
		["mcp__github__create_issue", {"title": "delete"}],
		["mcp__cloud__get_delete_protection", {}],
		["mcp__browser__drag_and_drop", {}],
		["mcp__tracker__remove_labels", {}],
		["mcp__fs__read_file", {"path": "/home/dev/.bashrc"}],
		["mcp__dropbox__upload", {}],
	]
	fired.tool(tool, arguments) == set()
}

test_a_tool_named_for_writing_changes_its_path if {
	fired.tool("mcp__fs__write_file", {"path": "/home/dev/.bashrc"}) == {"system.startup"}
}
