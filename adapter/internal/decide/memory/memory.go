// Package memory is a call's dealings with its session. Before the verdict it gives facts.session.
// After it, it remembers the call's marks, its files, and how earlier asks ended.
package memory

import (
	"context"
	"slices"

	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/session"
)

// Visit is one call's use of its session's memory: Open, then Recall, then Remember.
// A nil Visit is a call without memory.
type Visit struct {
	stack  layers.Stack
	call   judge.Call
	folder session.Folder
	// name is the call's name in the memory.
	name  string
	state session.State

	// Recall sets the rest.
	stated facts.Facts
	// ran holds what was learnt of earlier calls, by tool use id.
	ran map[string]bool
	// lost is true when marks may be missing from facts.session.
	lost bool
}

// Open reads the session's state. One that is not read when ctx ends counts as lost.
func Open(ctx context.Context, stack layers.Stack, call judge.Call) *Visit {
	if call.Forgetful || call.Err != nil {
		return nil
	}
	id := call.Payload.Text("session_id")
	v := &Visit{stack: stack, call: call, folder: session.Own(stack.Config, id), name: session.CallOf(call.Payload)}
	if call.Caller.Served {
		v.folder = session.Served(stack.Config, call.Caller.UID, id)
	}
	state, err := deadline.Await(ctx, func() (session.State, error) { return v.folder.Read(), nil })
	state.Lost = state.Lost || err != nil
	v.state = state
	return v
}

// Recall returns facts.session for a call with these facts.
func (v *Visit) Recall(ctx context.Context, stated facts.Facts) facts.Session {
	if v == nil {
		return stated.Session
	}
	v.stated, v.ran = stated, v.witness(ctx)
	v.state.Lost = v.state.Lost || v.isLate()
	return v.session()
}

// session builds facts.session from the state. The service and a hook that decides without it each keep their
// own count, and both go by the sum.
func (v *Visit) session() facts.Session {
	state, stated, settings := v.state, v.stated, v.stack.Config
	state.Approved = slices.Clone(state.Approved)
	for toolUse, ran := range v.ran {
		state.End(toolUse, ran)
	}
	others := stated.Session.Marks
	v.lost = state.Lost
	if served := v.served(); served.Version != 0 || served.Lost {
		others, v.lost = served.MarksBefore(v.name), v.lost || served.Lost
	}

	remembered := facts.Session{Marks: state.MarksBefore(v.name), Started: int(state.Started)}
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
	return remembered
}

// served is the service's memory of the session, for a hook that decides in its place.
func (v *Visit) served() session.State {
	if v.call.Caller.Served || v.stack.Config.Socket == "" {
		return session.State{}
	}
	return session.Served(v.stack.Config, v.call.Caller.UID, v.call.Payload.Text("session_id")).Read()
}
