package judge

import (
	"errors"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// Refuse is the outcome of a call that no layer saw, because its event or its facts could not be had.
func (j Judge) Refuse(call Call, described input.Input, cause error) Outcome {
	outcome := j.newOutcome(call, described)
	outcome.Err = cause
	return j.withAnswer(outcome, call.Err != nil || j.Covers(outcome.Event))
}

// Fail adds an error that came to light after the layers had spoken.
func (j Judge) Fail(outcome Outcome, cause error) Outcome {
	outcome.Err = errors.Join(outcome.Err, cause)
	return j.withAnswer(outcome, j.Covers(outcome.Event))
}

// withAnswer sets what the agent is told: the layers' verdict and, after an error, the event's refusal
// too. covered says whether any layer has rules for the event.
func (j Judge) withAnswer(outcome Outcome, covered bool) Outcome {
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
