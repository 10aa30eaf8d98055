package judge

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/session"
)

// Outcome is all that came of one event.
type Outcome struct {
	// ID is a random UUID.
	ID       string
	Time     time.Time
	Duration time.Duration
	Event    hook.Event
	// Input has empty facts when they could not be built.
	Input     input.Input
	Caller    Caller
	Revisions map[string]string
	// Decision is what the layers said; with Err, what those that worked said.
	Decision decision.Decision
	Err      error
	// Answer is what the agent is told, unless Mode is shadow.
	Answer hook.Answer
	Mode   config.Mode
	// Withdrawn is why a provisional call's outcome must not be used. Such a one is not logged.
	Withdrawn error
	// LogErr is why the log lacks this outcome, or its content.
	LogErr error
	// Held is set for a call that `regohook approve` could let through.
	Held *session.Held
	// Endings are what this call showed of how earlier decisions ended. They are logged with it.
	Endings []Ending
}

func (j Judge) newOutcome(call Call, described input.Input) Outcome {
	return Outcome{ID: uuid.NewString(), Time: time.Now(), Event: call.Payload.Event(), Input: described, Caller: call.Caller, Mode: j.Mode}
}

// Ending is what a person made of an earlier decision that asked or denied.
type Ending struct {
	// Decision is that decision's id, and Rules are the rules that stopped it.
	Decision string   `json:"decision_id"`
	Rules    []string `json:"rules"`
	// How is Approved, Refused or Lifted.
	How string `json:"how"`
}

// The values of Ending.How.
const (
	Approved = "approved" // yes at the prompt
	Refused  = "refused"
	Lifted   = "lifted" // by `regohook approve`
)

// Marks lists what the session is to remember: nothing, if the call is blocked.
func (o Outcome) Marks() []string {
	if o.Answer.Verdict == hook.Deny && o.Mode != config.Shadow {
		return nil
	}
	return slices.Compact(slices.Sorted(slices.Values(o.Decision.Remember)))
}

// Response is the outcome as the agent gets it.
func (o Outcome) Response() hook.Response {
	return o.Mode.Respond(o.Input.Payload.Sender, o.Event, o.Answer)
}
