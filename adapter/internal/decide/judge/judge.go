// Package judge takes one event through every layer to the answer that is enforced.
package judge

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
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
	Mode       config.Mode
	OnError    hook.OnError
}

// Decide judges one event. It stops waiting for a layer when ctx ends, and turns every error and
// panic into the event's failure answer. The call's Env must be set.
func (j Judge) Decide(ctx context.Context, call Call) Outcome {
	outcome := Outcome{
		ID: uuid.NewString(), Time: time.Now(), Event: call.Payload.Event(),
		Input: undescribed(call.Payload), Caller: call.Caller, Mode: j.Mode, Err: call.Err,
	}
	if call.Err != nil {
		return j.conclude(outcome, true)
	}
	round := round{Judge: j, call: call}
	if outcome.Input, outcome.Err = round.describe(ctx, call.Payload); outcome.Err == nil {
		outcome.Decision, outcome.Err = round.decide(ctx, outcome.Input)
	}
	return j.conclude(outcome, round.covers(outcome.Event))
}

// Fail adds an error that came to light after the layers had spoken.
func (j Judge) Fail(outcome Outcome, cause error) Outcome {
	outcome.Err = errors.Join(outcome.Err, cause)
	return j.conclude(outcome, j.Covers(outcome.Event))
}

// Covers reports whether any layer, the repository's aside, has an entry point for the event.
func (j Judge) Covers(event hook.Event) bool {
	return slices.ContainsFunc(j.Layers, func(layer Layer) bool { return layer.Covers(event) })
}

func undescribed(payload hook.Payload) input.Input {
	described := input.Input{Payload: payload, Facts: facts.New()}
	described.Facts.Complete, described.Facts.Agent = false, input.AgentOf(payload)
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

// errNoLayers keeps the zero Judge from letting everything through.
var errNoLayers = errors.New("no policy is loaded")
