// Package judge takes one event through every layer to the answer that is enforced.
package judge

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decision"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/policy"
)

// Layer is one policy, compiled alone: a local one, or a remote OPA.
type Layer interface {
	Name() string
	// Covers reports whether the layer has, or may have, an entry point for the event.
	Covers(event hook.Event) bool
	// Evaluate is called for every event. Findings that come with an error still count.
	Evaluate(ctx context.Context, query policy.Query) (decision.Decision, error)
}

// Judge holds the layers in force. It is safe for concurrent use.
type Judge struct {
	Layers []Layer
	// Repository returns the layer of the repository at projectDir, or nil. It may itself be nil.
	Repository func(projectDir string) Layer
	// Revisions maps each bundle's name to its revision, for the log.
	Revisions map[string]string
	Mode      config.Mode
	OnError   hook.OnError
}

// Call is one event to judge.
type Call struct {
	Payload hook.Payload
	// Describe builds the input for the payload, and again for a rewritten one.
	Describe func(hook.Payload) (input.Input, error)
	// Described, when set, is the payload's input, built by the caller.
	Described *input.Input
	// Converted, when set, is the payload as the caller has converted it meanwhile.
	Converted *policy.Payload
	// Headless is true when the client is known to honour defer.
	Headless bool
	// Locate and Tracer are passed on to each layer's query.
	Locate bool
	Tracer topdown.QueryTracer
}

// Describer builds inputs in one environment.
func Describer(env input.Env) func(hook.Payload) (input.Input, error) {
	return func(payload hook.Payload) (input.Input, error) { return input.Build(payload, env) }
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
	Revisions map[string]string
	// Decision is what the layers said; with Err, what those that worked said.
	Decision decision.Decision
	Err      error
	// Answer is what the client is told, unless Mode is shadow.
	Answer hook.Answer
	Mode   config.Mode
}

// Response is the outcome as the client gets it.
func (o Outcome) Response() hook.Response {
	if o.Mode == config.Shadow {
		return hook.Response{}
	}
	return o.Event.Respond(o.Answer)
}

// Decide judges one event. It waits for a layer as guard.Await does, and turns every
// error and panic into the event's failure answer.
func (j Judge) Decide(ctx context.Context, call Call) Outcome {
	outcome := j.begin(call.Payload)
	round := round{Judge: j, call: call}
	if call.Described != nil {
		outcome.Input = *call.Described
	} else {
		outcome.Input, outcome.Err = round.describe(ctx, call.Payload)
	}
	if outcome.Err == nil {
		outcome.Decision, outcome.Err = round.decide(ctx, outcome.Input)
	}
	return j.conclude(outcome, round.covers(outcome.Event))
}

// Fail is the outcome of an event that an error kept from the policy.
func (j Judge) Fail(payload hook.Payload, cause error) Outcome {
	outcome := j.begin(payload)
	outcome.Err = cause
	return j.conclude(outcome, true)
}

func (j Judge) begin(payload hook.Payload) Outcome {
	return Outcome{
		ID: newID(), Time: time.Now(), Event: payload.Event(),
		Input: undescribed(payload), Revisions: j.Revisions, Mode: j.Mode,
	}
}

func undescribed(payload hook.Payload) input.Input {
	described := input.Input{Payload: payload, Facts: facts.New()}
	described.Facts.Complete = false
	return described
}

func (j Judge) conclude(outcome Outcome, covered bool) Outcome {
	outcome.Answer = outcome.Decision.Answer()
	if outcome.Err != nil {
		onError := j.OnError
		if onError == hook.FailPass && outcome.Decision.Fields[hook.UpdatedInput] != nil {
			// The rewrite is dropped, and the call that a rule meant to replace must not run unseen.
			onError = hook.FailAsk
		}
		if outcome.Event.Failure == hook.RefuseIfCovered && !covered {
			onError = hook.FailPass
		}
		// One broken layer must not undo another's redaction.
		outcome.Decision = outcome.Decision.Tightening("updatedToolOutput", "updatedMCPToolOutput", "suppressOriginalPrompt")
		outcome.Answer = withFailure(outcome.Decision.WithoutDefer().Answer(), outcome.Event.Failed(outcome.Err, onError))
	}
	outcome.Duration = time.Since(outcome.Time)
	return outcome
}

// withFailure keeps what the working layers said: on_error softens an error, never a rule.
func withFailure(answer, failure hook.Answer) hook.Answer {
	answer.Failed = true
	answer.Message = hook.Lines(answer.Message, failure.Message)
	switch {
	case failure.Verdict == answer.Verdict:
		answer.Reason = hook.Lines(answer.Reason, failure.Reason)
	case failure.Verdict == hook.Deny || answer.Verdict == "":
		answer.Verdict, answer.Reason = failure.Verdict, failure.Reason
	}
	return answer
}

func newID() string {
	var id [16]byte
	_, _ = rand.Read(id[:]) // documented never to fail
	id[6], id[8] = id[6]&0x0f|0x40, id[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
}

// errNoLayers guards the zero Judge, which would otherwise let everything through.
var errNoLayers = errors.New("no policy is loaded")
