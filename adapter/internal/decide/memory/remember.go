package memory

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/session"
)

var errLost = errors.New("the policy goes by this session's earlier calls, and the memory of them is " +
	"damaged or missing: start a new session")

// Remember saves what is new, and returns the outcome as the memory leaves it: lifted by
// `regohook approve`, or failed if marks are lost. A trial saves nothing.
func (v *Visit) Remember(ctx context.Context, outcome judge.Outcome) judge.Outcome {
	if v == nil {
		return outcome
	}
	outcome = v.review(outcome)
	if v.stack.Use == layers.Trial || v.call.Payload.Text("session_id") == "" {
		return outcome
	}
	if ctx.Err() != nil {
		if v.call.Provisional || len(outcome.Marks()) == 0 {
			return outcome
		}
		// Under a lenient on_error a call that timed out still runs, so its marks must be kept.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), deadline.Grace/4)
		defer cancel()
	}
	outcome, err := v.save(ctx, outcome)
	if err != nil && len(outcome.Marks()) > 0 {
		// A mark that is not kept could lift a later rule. Anything else that is lost only costs a question.
		return v.stack.Fail(outcome, err)
	}
	v.noteFiles(ctx, outcome)
	return outcome
}

func (v *Visit) review(outcome judge.Outcome) judge.Outcome {
	if v.lost && v.stack.ReadsMarks() {
		return v.stack.Fail(outcome, errLost)
	}
	if v.stack.Use != layers.Trial && !v.call.Caller.Served {
		return lift(v.stack.Config, outcome)
	}
	return outcome
}

// save writes the call's marks and asks to the state. Only a call that changes it pays for the lock.
func (v *Visit) save(ctx context.Context, outcome judge.Outcome) (judge.Outcome, error) {
	if !v.changes(outcome) {
		return outcome, nil
	}
	err := v.folder.Change(ctx, func(state *session.State) error {
		overtaken := !maps.Equal(state.Marks, v.state.Marks)
		state.Lost = state.Lost || state.Version == 0 && v.state.Lost
		if v.state = *state; overtaken && len(outcome.Marks()) > 0 {
			// A parallel call was counted first. Judging again under the lock keeps a quota exact.
			described := outcome.Input
			described.Facts.Session = v.session()
			outcome = v.review(v.stack.Decide(ctx, v.call, described))
		}
		v.noteAsks(state, &outcome)
		return state.Count(v.name, outcome.Marks())
	})
	return outcome, err
}

// changes reports whether save has anything to do. A state is saved daily, to show that it is in use.
func (v *Visit) changes(outcome judge.Outcome) bool {
	return time.Since(time.Unix(v.state.Seen, 0)) > 24*time.Hour ||
		len(outcome.Marks()) > 0 || v.state.HasCounted(v.name) ||
		asks(outcome) || slices.ContainsFunc(v.state.Asks, v.settles)
}
