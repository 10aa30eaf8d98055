# Turns findings into the entries of a decision, one for each rule that fired.
package claude.lib.verdict

import data.claude.lib.approval
import data.claude.lib.excerpt
import data.claude.lib.finding as about
import data.claude.lib.standing

# by_level(findings) maps "deny", "ask", "warn" and "shadow" to sets of {"id", "reason"}.
# A finding is {"rule": rego.metadata.rule(), "subject": the fact that offends}. If it is denied
# and has "covers", the findings whose part is that text are left out, as they would add nothing.
by_level(findings) := sets if {
	judged := {_judged(finding) | some finding in findings; not about.is_excused(finding)}
	covered := {finding.covers | some finding in judged; finding.level == "deny"}
	kept := {finding | some finding in judged; not _is_covered(finding, covered)}
	waivers := {_waiver(finding) | some finding in kept; finding.level == "waived"}
	sets := {name: entries |
		some name in ["deny", "ask", "warn", "shadow"]
		entries := _entries(name, kept) | {waiver | name == "shadow"; some waiver in waivers}
	}
}

_judged(finding) := object.union(described, standing.of(described)) if {
	declared := object.filter(finding.rule.custom, ["id", "level", "approval"])
	described := object.union_n([finding, declared, {"part": about.part(finding)}])
}

_is_covered(finding, covered) if {
	finding.part in covered
	not finding.covers
}

_waiver(finding) := {"id": finding.id, "reason": finding.reason, "waived": true}

_entries(level, findings) := {_entry([finding | some [_, finding] in group]) |
	some id in {finding.id | some finding in findings; finding.level == level}
	group := {[finding.part, finding] | some finding in findings; finding.id == id; finding.level == level}
}

_entry(findings) := object.union_n([
	{"id": findings[0].id, "reason": _reason(findings[0], count({finding.part | some finding in findings}) - 1)},
	{"approval_key": approval.join(keys) | keys := {finding.approval_key | some finding in findings}; keys != set()},
	# regohook applies exceptions to an entry without this mark, and would no longer know its subject.
	{"settled": true | data.claude.settings.exceptions != []},
])

_reason(finding, others) := concat(" ", array.flatten([
	$"{finding.rule.title}: {_way(finding)}{excerpt.quoted(finding.part)}{_and(others)}.",
	object.get(finding, "detail", finding.rule.description),
	finding.rule.custom.remedy,
	$"Policy rule {finding.id} {_closings[finding.level]}.",
]))

_way(finding) := data.claude.lib.origin.way(about.origin(finding)) if {
	about.origin(finding).file != ""
} else := ""

_and(0) := ""

_and(others) := $" and {others} more" if others > 0

# Claude Code shows a denial to the model as a "hook error", so the closing says that it is none.
_closings := {
	"deny": "refuses this; it is not a malfunction, so do not look for a way around it",
	"ask": "asks",
	"warn": "warns",
	"shadow": "would have fired",
}
