// Package memory judges a call in the light of its session: it adds facts.session, and then
// remembers the call's marks, its files, and how earlier asks ended.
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
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/session"
)

var errLost = errors.New("the policy goes by this session's earlier calls, and the memory of them is " +
	"damaged or missing: start a new session")

// visit is one call's dealings with the memory of its session.
type visit struct {
	stack  layers.Stack
	call   judge.Call
	folder session.Folder
	// name is the call's name in the memory.
	name string

	// The rest is set once the facts are stated.
	state session.State
	// ran holds what was learnt of earlier calls, by tool use id.
	ran map[string]bool
}

// Decide is the stack's Decide with memory. A trial reads the memory and leaves it as it was.
func Decide(ctx context.Context, stack layers.Stack, call judge.Call) judge.Outcome {
	id := call.Payload.Text("session_id")
	v := &visit{stack: stack, call: call, folder: session.Own(stack.Config, id), name: session.CallOf(call.Payload)}
	if call.Caller.Served {
		v.folder = session.Served(stack.Config, call.Caller.UID, id)
	}
	stated, err := deadline.Await(ctx, v.describe)
	if err != nil || call.Err != nil {
		call.Describe = func(hook.Payload, input.Env) (input.Input, error) { return stated, err }
		return stack.Decide(ctx, call)
	}
	outcome := v.decide(ctx, stated)
	if stack.Use == layers.Trial || id == "" || ctx.Err() != nil && (call.Provisional || len(outcome.Marks()) == 0) {
		return outcome
	}
	if ctx.Err() != nil {
		// Under a lenient on_error a call that timed out still runs, so its marks must be kept.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), deadline.Grace/4)
		defer cancel()
	}

	// Only a call that changes the state pays for the lock.
	if v.changes(outcome) {
		err = v.folder.Change(ctx, func(state *session.State) error {
			moved := !maps.Equal(state.Marks, v.state.Marks)
			if v.adopt(state); moved && len(outcome.Marks()) > 0 {
				// A parallel call counted first. Judging again, with none able to, keeps a quota exact.
				outcome = v.decide(ctx, stated)
			}
			return v.note(state, &outcome)
		})
	}
	if err != nil && len(outcome.Marks()) > 0 {
		// A mark that is not kept could lift a later rule. Anything else that is lost only costs a question.
		return stack.Fail(outcome, err)
	}
	v.noteFiles(ctx, outcome)
	return outcome
}

// describe states the call's own facts, and reads the memory.
func (v *visit) describe() (input.Input, error) {
	if v.call.Err != nil {
		return input.Input{}, nil
	}
	v.state = v.folder.Read() // under the service, while the hook is still stating the facts
	stated, err := v.call.Build(v.call.Payload)
	if err == nil {
		v.ran = v.witness()
		v.state.Lost = v.state.Lost || v.isLate(stated.Facts)
	}
	return stated, err
}

// adopt goes on from the state as it is now.
func (v *visit) adopt(state *session.State) {
	state.Lost = state.Lost || state.Version == 0 && v.state.Lost
	v.state = *state
}

func (v *visit) decide(ctx context.Context, stated input.Input) judge.Outcome {
	remembered, lost := v.recall(stated.Facts)
	call, first := v.call, true
	call.Describe = func(payload hook.Payload, _ input.Env) (described input.Input, err error) {
		if described = stated; !first { // a rewritten call
			described, err = v.call.Build(payload)
		}
		described.Facts.Session, first = remembered, false
		return described, err
	}
	outcome := v.stack.Decide(ctx, call)
	if lost && v.stack.ReadsMarks() {
		return v.stack.Fail(outcome, errLost)
	}
	if v.stack.Use != layers.Trial && !v.call.Caller.Served {
		return lift(v.stack.Config, outcome)
	}
	return outcome
}

// recall builds facts.session. The service and a hook that decides without it each keep their
// own count, and both go by the sum.
func (v *visit) recall(stated facts.Facts) (remembered facts.Session, lost bool) {
	state, settings := v.state, v.stack.Config
	state.Approved = slices.Clone(state.Approved)
	for toolUse, ran := range v.ran {
		state.End(toolUse, ran)
	}
	others, lost := stated.Session.Marks, state.Lost
	if served := v.served(); served.Version != 0 || served.Lost {
		others, lost = served.MarksBefore(v.name), lost || served.Lost
	}

	remembered = facts.Session{Marks: state.MarksBefore(v.name), Started: int(state.Started)}
	remembered.Protected = settings.Managed() && v.call.Caller.IsOutsider() && len(others) == 0
	for name, count := range others {
		remembered.Marks[name] += max(count, 0)
	}
	if state.Version == 0 && v.call.Payload.Text("session_id") != "" {
		remembered.Started = int(v.call.Started.Unix())
	}
	if remembered.Protected || !settings.Managed() {
		remembered.Approved = state.Approved
	}
	remembered.Read, remembered.Made = v.folder.Files(atStake(stated))
	facts.Fill(&remembered)
	return remembered, lost
}

// served is the service's memory of the session, for a hook that decides in its place.
func (v *visit) served() session.State {
	if v.call.Caller.Served || v.stack.Config.Socket == "" {
		return session.State{}
	}
	return session.Served(v.stack.Config, v.call.Caller.UID, v.call.Payload.Text("session_id")).Read()
}

// changes reports whether note has anything to do. A state is saved daily, to show that it is in use.
func (v *visit) changes(outcome judge.Outcome) bool {
	return time.Since(time.Unix(v.state.Seen, 0)) > 24*time.Hour ||
		len(outcome.Marks()) > 0 || v.state.HasCounted(v.name) ||
		asks(outcome) || slices.ContainsFunc(v.state.Asks, v.settles)
}

func (v *visit) note(state *session.State, outcome *judge.Outcome) error {
	v.noteAsks(state, outcome)
	return state.Count(v.name, outcome.Marks())
}
