package report

import (
	"cmp"
	"slices"

	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// effect is what a finding came to.
type effect int

const (
	denied effect = iota
	asked
	shadowed
	warned
	waived
)

func (e effect) add(c *Counts) {
	*[...]*int{&c.Denied, &c.Asked, &c.Shadowed, &c.Warned, &c.Waived}[e]++
}

func stops(verdict string) bool {
	return verdict == string(hook.Deny) || verdict == string(hook.Ask) || verdict == string(hook.Defer)
}

// rulesOf sorts the rules that fired by their effect. One that asked beside another's denial had none.
func rulesOf(entry history.Entry) map[effect][]string {
	custom := entry.Custom
	if len(entry.Findings) == 0 && !stops(custom.Verdict) {
		return nil
	}
	fired := map[effect][]string{warned: idsAt(entry, decision.Warn), waived: idsAt(entry, decision.Waived)}
	if !stops(custom.Enforced) {
		fired[shadowed] = idsAt(entry, decision.Shadow)
	}
	if !stops(custom.Verdict) {
		return fired
	}
	causes := idsAt(entry, decision.Level(custom.Verdict))
	switch {
	case len(causes) > 0:
	case custom.Failed:
		causes = []string{errorRule}
	case len(custom.Rules) > 0:
		causes = custom.Rules // a mask removed the findings
	default:
		causes = []string{unnamedRule}
	}
	switch {
	case custom.Enforced != custom.Verdict:
		fired[shadowed] = distinct(slices.Concat(fired[shadowed], causes))
	case custom.Verdict == string(hook.Deny):
		fired[denied] = causes
	default:
		fired[asked] = causes
	}
	return fired
}

func idsAt(entry history.Entry, level decision.Level) (ids []string) {
	for _, finding := range entry.Findings {
		if finding.Level == level {
			ids = append(ids, cmp.Or(finding.ID, unnamedRule))
		}
	}
	return distinct(ids)
}

func distinct(texts []string) []string {
	slices.Sort(texts)
	return slices.Compact(texts)
}
