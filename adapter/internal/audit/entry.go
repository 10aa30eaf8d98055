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
func newEntry(ctx context.Context, masks masks, event Event) entry {
	made, err := deadline.Await(ctx, func() (entry, error) { return prepare(ctx, masks, event) })
	if err != nil {
		made = entry{Event: event, fault: fmt.Errorf("the decision was logged without its content: %w", err)}
		made.withhold("masking or redacting it failed")
	}
	return made
}

// prepare lets the masks see the event whole, as OPA's do. Secrets are learnt before that,
// since a mask may remove the one place that shows a value to be a secret.
func prepare(ctx context.Context, masks masks, event Event) (made entry, err error) {
	var secrets redact.Secrets
	plain := learn(&secrets, event.Input)
	plain = learn(&secrets, event.Result) && plain

	made.Event = event
	switch {
	case masks.unknown:
		// Only the error that kept the policy from loading is sure not to quote the input.
		made.withhold("the policy, which may have a mask, did not load")
		made.Result, err = json.Marshal(Result{Verdict: event.Custom.Verdict, Error: masks.loadError})
		made.Erased, plain = []string{"/input"}, false
	case masks.any():
		made.dropped, err = masks.apply(ctx, &made.Event)
		plain = false // a mask may put in any value
	}
	if err == nil && (!plain || secrets.Any()) {
		made.scrub(&secrets)
	}
	return made, err
}

func newEvent(outcome judge.Outcome) (Event, error) {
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
			Agent: name(known.Agent.Name), Endings: outcome.Endings,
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

	result := Result{Verdict: verdict, Reason: outcome.Answer.Reason, Findings: outcome.Decision.Findings, Fields: outcome.Answer.Fields}
	if outcome.Err != nil {
		result.Error = outcome.Err.Error()
	}
	var err error
	if event.Result, err = json.Marshal(result); err == nil {
		event.Input, err = outcome.Input.MarshalJSON()
	}
	if err != nil {
		return event, fmt.Errorf("encode the event: %w", err)
	}
	return event, nil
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
