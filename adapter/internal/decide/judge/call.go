package judge

import (
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/session"
)

// Call is one event to judge. Only Payload must be set.
type Call struct {
	Payload hook.Payload
	// Err is why the event did not arrive whole. The call is then refused unseen.
	Err error
	// Env is the machine on which the call is made. Nil means this one.
	Env *input.Env
	// Describe stands in for input.Build where the facts come from elsewhere: a log, or another process.
	Describe func(hook.Payload, input.Env) (input.Input, error)
	// Witness says which of the session's earlier calls ran, as transcript.Ran does. It may be nil.
	Witness func(calls map[string]string) map[string]bool
	Caller  Caller
	// Started is when the time for the decision began to run. Zero means now.
	Started time.Time
	// Headless is true when the agent is known to honour defer.
	Headless bool
	// Provisional is true when the caller decides again by itself if the context ends first.
	Provisional bool
	// Locate and Tracer are passed on to each layer's query.
	Locate bool
	Tracer topdown.QueryTracer
}

// Caller is who asked for a decision, as far as the system can tell.
type Caller struct {
	UID     string
	Address string
	// Served is true when the caller is another process, which asks the service.
	Served bool
}

// IsOutsider reports whether the caller has no access to what this process writes.
func (c Caller) IsOutsider() bool {
	return c.Served && c.UID != "0" && c.UID != strconv.Itoa(os.Geteuid())
}

// Build states the facts of the call's payload, or of a rewritten one.
func (c Call) Build(payload hook.Payload) (input.Input, error) {
	if c.Describe != nil {
		return c.Describe(payload, *c.Env)
	}
	return input.Build(payload, *c.Env)
}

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
