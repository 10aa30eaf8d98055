package audit

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/regohook/regohook/adapter/internal/audit/redact"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/input"
)

// maxNameBytes bounds the names that a caller or a policy supplies, such as a tool's or a rule's.
const maxNameBytes = 256

// entry is an event on its way to the log.
type entry struct {
	Event

	// dropped is true when the policy wants no record of it.
	dropped bool
	// fault says why the content had to be withheld.
	fault error
}

// newEntry never loses an event to its content or to a mask: where either fails or takes
// too long, the record of the decision stays and the content goes.
func newEntry(ctx context.Context, masks masks, event Event, outcome judge.Outcome) entry {
	made, err := deadline.Await(ctx, func() (entry, error) { return prepare(ctx, masks, event, outcome) })
	if err != nil {
		made = entry{Event: event, fault: fmt.Errorf("the decision was logged without its content: %w", err)}
		made.withhold("masking or redacting it failed")
	}
	return made
}

// prepare gives the event its content. The masks see that whole, as OPA's do. Secrets are learnt first,
// since a mask or log.detail may remove the one place that shows a value to be a secret.
func prepare(ctx context.Context, masks masks, event Event, outcome judge.Outcome) (made entry, err error) {
	result := Result{
		Verdict: event.Custom.Verdict, Reason: outcome.Answer.Reason, Findings: outcome.Decision.Findings,
		Fields: outcome.Answer.Fields, Remember: outcome.Marks(),
	}
	if outcome.Err != nil {
		result.Error = outcome.Err.Error()
	}
	omit := omitter{detail: event.Custom.Detail}
	if made.Event, err = event.with(omit.input(outcome.Input), omit.result(result)); err != nil {
		return made, err
	}
	made.Custom.Omitted = omit.omitted

	secrets := secretsOf(outcome.Input.Facts)
	plain := learn(&secrets, made.Input)
	plain = learn(&secrets, made.Result) && plain
	whole := made.Event
	// What was omitted can come back only through a mask or a reason.
	if omit.omitted && (masks.any() || len(result.Findings) > 0 || result.Error != "") {
		if whole, err = event.with(outcome.Input, result); err != nil {
			return made, err
		}
		learn(&secrets, whole.Input)
	}

	switch {
	case masks.unknown:
		// Only the error that kept the policy from loading is sure not to quote the input.
		made.withhold("the policy, which may have a mask, did not load")
		made.Result, err = json.Marshal(Result{Verdict: event.Custom.Verdict, Error: omit.prose(masks.loadError)})
		made.Erased, plain = []string{"/input"}, false
	case masks.any():
		made.dropped, err = masks.apply(ctx, whole, &made.Event)
		plain = false // a mask may put in any value
	}
	if err == nil && (!plain || secrets.Any()) {
		made.scrub(&secrets)
	}
	return made, err
}

func (e Event) with(described input.Input, result Result) (Event, error) {
	var err error
	if e.Result, err = json.Marshal(result); err == nil {
		e.Input, err = described.MarshalJSON()
	}
	return e, err
}

// newEvent records that a decision was made. Its input and result are left to newEntry.
func newEvent(outcome judge.Outcome, detail config.Detail) Event {
	payload, known := outcome.Input.Payload, outcome.Input.Facts
	verdict := cmp.Or(string(outcome.Answer.Verdict), NoVerdict)
	event := Event{
		DecisionID: outcome.ID, Timestamp: outcome.Time.UTC(), Metrics: Metrics{outcome.Duration}, RequestedBy: outcome.Caller.Address,
		Path: "claude/" + name(outcome.Event.Package()) + "/decision",
		Custom: Custom{
			Version: FormatVersion, Event: name(outcome.Event.Name), Verdict: verdict, Enforced: verdict, Mode: outcome.Mode, UID: outcome.Caller.UID,
			Failed: outcome.Err != nil, Rules: outcome.Decision.RuleIDs(), User: name(known.User), Host: name(known.Host),
			Session: name(payload.Text("session_id")), Tool: name(payload.Text("tool_name")), ToolUse: name(payload.Text("tool_use_id")),
			AgentID: name(payload.Text("agent_id")), AgentType: name(payload.Text("agent_type")),
			Agent: name(known.Agent.Name), Endings: outcome.Endings, Detail: cmp.Or(detail, config.DetailCalls),
		},
	}
	if outcome.Mode == config.Shadow {
		event.Custom.Enforced = NoVerdict
	}
	for i, id := range event.Custom.Rules {
		event.Custom.Rules[i] = name(id)
	}
	if len(outcome.Revisions) > 0 {
		event.Bundles = map[string]Bundle{}
	}
	for bundle, revision := range outcome.Revisions {
		event.Bundles[bundle] = Bundle{revision}
	}
	return event
}

func name(text string) string {
	return strings.ToValidUTF8(redact.Text(text[:min(len(text), maxNameBytes)]), "")
}

// withhold leaves the record that a decision was made, and nothing that a mask could have hidden in it.
func (e *Event) withhold(why string) {
	e.Input, e.Result, e.Custom.Withheld = nil, nil, why
	e.Erased, e.Masked = []string{"/input", "/result"}, nil
}

// Withheld returns a line of the log without its input and result.
func Withheld(line []byte, why string) ([]byte, error) {
	event, err := Parse(line)
	if err != nil {
		return nil, err
	}
	event.withhold(why)
	return json.Marshal(event)
}
