# Turns findings into the entries of a decision, one for each rule that fired.
package claude.lib.verdict

import data.claude.lib.excerpt
import data.claude.lib.finding as about
import data.claude.lib.level

# by_level(findings) maps "deny", "ask", "warn" and "shadow" to sets of {"id", "reason"}.
# A finding is {"rule": rego.metadata.rule(), "subject": the fact that offends}. If it is denied
# and has "covers", the findings whose part is that text are left out, as they would add nothing.
by_level(all_findings) := sets if {
	covered := {finding.covers | some finding in all_findings; level.of(finding.rule.custom) == "deny"}
	findings := {finding | some finding in all_findings; not _is_covered(finding, covered); not about.is_excused(finding)}
	rules := {finding.rule | some finding in findings}
	sets := {name: entries |
		some name, _ in _openings
		entries := {_entry(rule, name, findings) | some rule in rules; level.of(rule.custom) == name}
	}
}

# Claude Code shows a denial to the model as a "hook error", so the opening says that it is none.
_openings := {
	"deny": "refuses this; it is not a malfunction, so do not look for a way around it",
	"ask": "needs a person to approve this",
	"warn": "has a warning",
	"shadow": "would have fired",
}

_is_covered(finding, covered) if {
	about.part(finding) in covered
	not finding.covers
}

_entry(rule, name, findings) := {"id": rule.custom.id, "reason": reason} if {
	parts := sort({about.part(finding) | some finding in findings; finding.rule.custom.id == rule.custom.id})
	details := [finding.detail | some finding in findings; finding.rule == rule; about.part(finding) == parts[0]]
	reason := concat(" ", [
		$"Policy rule {rule.custom.id} {_openings[name]}.",
		$"{rule.title}: {_way(rule, parts[0], findings)}`{excerpt.of(parts[0])}`{_others(count(parts) - 1)}.",
		array.flatten([details, rule.description])[0],
		rule.custom.remedy,
	])
}

_way(rule, part, findings) := data.claude.lib.origin.way(origins[0]) if {
	origins := [about.origin(finding) | some finding in findings; finding.rule == rule; about.part(finding) == part]
	origins[0].file != ""
} else := ""

_others(0) := ""

_others(n) := $" and {n} more" if n > 0
