package replay

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/audit/records"
	"github.com/regohook/regohook/adapter/internal/audit/redact"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
)

// maxExampleBytes bounds what is kept of a call or a reason.
const maxExampleBytes = 400

// unnamed stands for the rules that have no id.
const unnamed = "(no id)"

// stance is what a policy made of a call.
type stance struct {
	// level is the verdict or, without one, warn, shadow or none. An error outranks them all.
	level  string
	rules  []string
	reason string
}

func stanceOf(outcome judge.Outcome) stance {
	if outcome.Err != nil {
		return stance{level: history.Failed, rules: []string{"(error)"}, reason: outcome.Err.Error()}
	}
	for _, level := range []decision.Level{decision.Level(outcome.Answer.Verdict), decision.Warn, decision.Shadow} {
		taken := stance{level: string(level)}
		for _, finding := range outcome.Decision.Findings {
			if finding.Level == level {
				taken.rules, taken.reason = append(taken.rules, cmp.Or(finding.ID, unnamed)), cmp.Or(taken.reason, finding.Reason)
			}
		}
		if slices.Sort(taken.rules); taken.rules != nil {
			taken.rules = slices.Compact(taken.rules)
			return taken
		}
	}
	return stance{level: cmp.Or(string(outcome.Answer.Verdict), audit.NoVerdict)}
}

func stanceOfLog(event *audit.Event) stance {
	if event == nil {
		return stance{level: audit.NoVerdict}
	}
	withoutInput := *event
	withoutInput.Input = nil
	taken := stanceOf(withoutInput.Outcome())
	if taken.rules == nil && taken.level != audit.NoVerdict {
		taken.rules = event.Custom.Rules // a mask removed the findings
	}
	return taken
}

// rank orders the levels by how much they have to say, which picks the side that a change is filed under.
func (s stance) rank() int {
	return slices.Index([]string{audit.NoVerdict, "shadow", "warn", "allow", "ask", "defer", "deny", history.Failed}, s.level)
}

// judged is a call after its comparison, without its bulk.
type judged struct {
	place   string
	skipped error
	pass    history.Pass
	use     toolUse
	altered bool

	from, to string
	// rules and example are set when the two differ.
	rules   []string
	example Example
}

func compare(source records.Record, one call, before, after stance) judged {
	result := judged{pass: one.pass, use: one.use, from: before.level, to: after.level, altered: one.logged != nil && one.logged.Altered()}
	if before.level == after.level {
		return result
	}
	cause := after
	if before.rank() > after.rank() {
		cause = before
	}
	if result.rules = cause.rules; len(result.rules) == 0 {
		result.rules = []string{unnamed}
	}

	payload, _ := json.Marshal(one.Payload) // it was read from JSON
	subject := history.Subject(payload)
	// A transcript holds secrets as they were typed.
	var secrets redact.Secrets
	secrets.Learn("", subject)
	result.example = Example{
		Source: source.Place(), Tool: excerpt(&secrets, cmp.Or(one.Payload.Text("tool_name"), one.Payload.EventName())),
		Call: excerpt(&secrets, subject), Reason: excerpt(&secrets, cause.reason), Uncertain: result.altered,
	}
	if one.logged != nil {
		result.example.DecisionID = one.logged.DecisionID
	}
	return result
}

func excerpt(secrets *redact.Secrets, text string) string {
	if text = secrets.Remove("", text); len(text) > maxExampleBytes {
		return strings.ToValidUTF8(text[:maxExampleBytes], "") + "..."
	}
	return text
}
