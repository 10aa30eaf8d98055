package claude.lib.verdict_test

import data.claude.lib.verdict

_rule := {"title": "Title", "description": "Why.", "custom": {"id": "a.b", "level": "deny", "remedy": "Next."}}

test_one_entry_for_a_rule_however_often_it_fires if {
	verdict.by_level({{"rule": _rule, "part": "one"}, {"rule": _rule, "part": "two"}}) == {
		"deny": {{"id": "a.b", "reason": concat(" ", [
			"Title: `one` and 1 more. Why. Next.",
			"Policy rule a.b refuses this; it is not a malfunction, so do not look for a way around it.",
		])}},
		"ask": set(), "warn": set(), "shadow": set(),
	}
}

test_settings_move_the_entry[level] if {
	some level in ["ask", "warn", "shadow", "off"]
	sets := verdict.by_level({{"rule": _rule, "part": "one"}}) with data.claude.settings as {"rules": {"a": level}}
	{name | some name, entries in sets; count(entries) > 0} == {level} - {"off"}
}
