package cases

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

const noVerdict = "none"

// Expectation is what must come of a case.
type Expectation struct {
	Verdict string `json:"verdict"`
	// Rule is the id of a rule that must fire, and Reason text that it must give.
	Rule   string `json:"rule,omitempty"`
	Reason string `json:"reason,omitempty"`
}

func (e Expectation) validate() error {
	verdicts := []string{"deny", "defer", "ask", "allow", noVerdict}
	switch {
	case e.Verdict == "":
		return fmt.Errorf("verdict is missing: %s", suggest.Hint("", verdicts))
	case e.Verdict == string(decision.Warn):
		return fmt.Errorf("a warning is no verdict: write `verdict: %s` and name the rule", noVerdict)
	case !slices.Contains(verdicts, e.Verdict):
		return fmt.Errorf("verdict is %q: %s", e.Verdict, suggest.Hint(e.Verdict, verdicts))
	}
	return nil
}

// Verdict names the outcome's verdict as a case does.
func Verdict(outcome judge.Outcome) string { return cmp.Or(string(outcome.Answer.Verdict), noVerdict) }

// MetBy reports whether the outcome is the expected one. A deny that an error caused is not.
func (e Expectation) MetBy(outcome judge.Outcome) bool {
	if outcome.Err != nil || Verdict(outcome) != e.Verdict {
		return false
	}
	return e.Rule == "" && e.Reason == "" || slices.ContainsFunc(outcome.Decision.Findings, func(finding decision.Finding) bool {
		return (e.Verdict == noVerdict || string(finding.Level) == e.Verdict) &&
			(e.Rule == "" || finding.ID == e.Rule) && strings.Contains(finding.Reason, strings.TrimSpace(e.Reason))
	})
}

func (e Expectation) String() string {
	text := e.Verdict
	if e.Rule != "" {
		text += ", from the rule " + e.Rule
	}
	if e.Reason != "" {
		text += fmt.Sprintf(", saying %q", e.Reason)
	}
	return text
}
