// Package decision is the policy contract: what an entry point may yield, and how results combine.
package decision

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// Level is the set that a finding is in: a verdict, or one of those below.
type Level string

// The levels that are no verdict.
const (
	Warn    Level = "warn"    // told to the user
	Context Level = "context" // told to the model
	Shadow  Level = "shadow"  // only logged
	Waived  Level = "waived"  // lifted by an exception or an approval, and only logged
)

// Finding is one thing that a rule said.
type Finding struct {
	Level  Level  `json:"level"`
	ID     string `json:"id,omitempty"`
	Reason string `json:"reason"`
	Layer  string `json:"layer,omitempty"`
	// Location is the rule's file and line, when they were asked for.
	Location string `json:"location,omitempty"`
	// Approval is, for an ask, the key under which a person's yes is remembered. Empty means never.
	Approval string `json:"approval,omitempty"`
	// Entry is the entry's JSON, if it says what exceptions and approvals go by: a subject, or how far a yes reaches.
	Entry string `json:"-"`
	// Settled is true when the policy has applied its settings to the finding itself.
	Settled bool `json:"-"`
	// Repeat lets a Stop rule hold although a hook has already sent the agent back.
	Repeat bool `json:"repeat,omitempty"`
}

// withoutSource is the same for a finding of the pack and for that of a copy of the pack.
func (f Finding) withoutSource() Finding {
	f.Layer, f.Location = "", ""
	return f
}

// Decision is the result of one layer, or of several merged. The zero value is no opinion.
type Decision struct {
	Findings []Finding
	// Remember names the marks that the session is to gain.
	Remember []string
	// Fields holds the outputs that pass through to Claude Code, such as updatedInput.
	Fields map[string]json.RawMessage
}

// Verdict is the strictest verdict among the findings.
func (d Decision) Verdict() hook.Verdict {
	for _, verdict := range hook.Verdicts() {
		if slices.ContainsFunc(d.Findings, func(f Finding) bool { return f.Level == Level(verdict) }) {
			return verdict
		}
	}
	return ""
}

// RuleIDs lists the ids of the rules that fired, at any level, sorted.
func (d Decision) RuleIDs() []string {
	ids := []string{}
	for _, finding := range d.Findings {
		if finding.ID != "" {
			ids = append(ids, finding.ID)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Without returns the decision less the findings that match.
func (d Decision) Without(match func(Finding) bool) Decision {
	d.Findings = slices.DeleteFunc(slices.Clone(d.Findings), match)
	return d
}

// WithoutAllow returns the decision less its approvals.
func (d Decision) WithoutAllow() Decision {
	return d.Without(func(f Finding) bool { return f.Level == Level(hook.Allow) })
}

// WithoutDefer returns the decision with each defer turned into an ask.
func (d Decision) WithoutDefer() Decision {
	d.Findings = slices.Clone(d.Findings)
	for i := range d.Findings {
		if d.Findings[i].Level == Level(hook.Defer) {
			d.Findings[i].Level = Level(hook.Ask)
		}
	}
	return d
}

// Tightening returns only what restricts or informs: no approval, and no output field but those to keep.
func (d Decision) Tightening(keep ...string) Decision {
	d = d.WithoutAllow()
	if d.Halts() {
		keep = append(keep, "continue", "stopReason")
	}
	d.Fields = maps.Clone(d.Fields)
	maps.DeleteFunc(d.Fields, func(name string, _ json.RawMessage) bool { return !slices.Contains(keep, name) })
	return d
}

// Halts reports whether the decision ends the turn.
func (d Decision) Halts() bool { return string(d.Fields["continue"]) == "false" }

// Merge adds another result, less the findings that this one has already. Two different values for one
// field are an error, since either choice would silently drop what a policy asked for; the findings
// are merged all the same.
func (d Decision) Merge(other Decision) (Decision, error) {
	said := map[Finding]bool{}
	for _, finding := range d.Findings {
		said[finding.withoutSource()] = true
	}
	other = other.Without(func(finding Finding) bool { return said[finding.withoutSource()] })
	merged := Decision{Findings: slices.Concat(d.Findings, other.Findings), Remember: slices.Concat(d.Remember, other.Remember), Fields: map[string]json.RawMessage{}}
	maps.Copy(merged.Fields, d.Fields)
	for _, name := range slices.Sorted(maps.Keys(other.Fields)) {
		first, second := merged.Fields[name], other.Fields[name]
		switch {
		case first == nil, name == "continue" && other.Halts():
			merged.Fields[name] = second
		case bytes.Equal(first, second), name == "continue", name == "stopReason":
		case name == "watchPaths" || name == "updatedPermissions":
			merged.Fields[name] = joinLists(first, second)
		default:
			return merged, fmt.Errorf("two layers give different values for %s: set it in one of them only", name)
		}
	}
	return merged, nil
}

func joinLists(first, second json.RawMessage) json.RawMessage {
	separator := ","
	if len(first) == len("[]") || len(second) == len("[]") {
		separator = ""
	}
	return slices.Concat(first[:len(first)-1], []byte(separator), second[1:])
}

// Answer gives the strictest verdict with all the reasons for it.
func (d Decision) Answer() hook.Answer {
	verdict := d.Verdict()
	return hook.Answer{
		Verdict: verdict,
		Reason:  d.text(Level(verdict)),
		Context: d.text(Context),
		Message: d.text(Warn),
		Fields:  d.Fields,
	}
}

// text joins one level's reasons, each once, in an order that does not depend on the layers'.
func (d Decision) text(level Level) string {
	var lines []string
	for _, finding := range d.Findings {
		if finding.Level != level {
			continue
		}
		line := finding.Reason
		if level != Context && !strings.Contains(line, finding.ID) {
			line = strings.TrimSpace("[" + finding.ID + "] " + line)
		}
		lines = append(lines, line)
	}
	slices.SortFunc(lines, cmp.Compare)
	return hook.Lines(slices.Compact(lines)...)
}
