package claude.rules.mcp.destructive

# METADATA
# title: An MCP tool whose name says that it destroys
# description: What it deletes lives in another system, where it may not be restorable.
# custom:
#   id: mcp.destructive
#   level: ask
#   remedy: If it is not approved, tell the user what you wanted to delete.
findings contains {"rule": rego.metadata.rule(), "part": input.tool_name} if {
	words := regex.find_n(`[a-z]+`, lower(regex.replace(input.facts.mcp.tool, `([a-z])([A-Z])`, "$1 $2")), -1)
	verbs := [word | some word in words; word in (_destroying | _looking)]
	verbs[0] in _destroying
	not _is_trifle(verbs[0], words)
}

_is_trifle(verb, words) if {
	verb in {"remove", "reset"}
	trim_suffix(words[count(words) - 1], "s") in _trifles
}

_destroying := {
	"delete", "destroy", "drop", "erase", "flush", "flushall", "force", "nuke", "prune", "purge", "remove", "reset",
	"revoke", "rm", "rmdir", "terminate", "trash", "truncate", "uninstall", "unpublish", "wipe",
}

# In get_delete_protection the first verb counts, and drag_and_drop drops nothing.
_looking := {"check", "describe", "drag", "get", "list", "preview", "read", "search", "show"}

# These are put back as easily as they are taken off.
_trifles := {
	"assignee", "background", "breakpoint", "filter", "highlight", "label", "reaction", "reviewer", "watcher", "zoom",
}
