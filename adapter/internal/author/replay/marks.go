package replay

import (
	"cmp"
	"context"

	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/pipeline"
	"github.com/regohook/regohook/adapter/internal/session"
)

// player judges calls under one policy. If that reads marks, it counts them afresh for each
// session, since the log has those of the policy that was in force.
type player struct {
	engine *pipeline.Engine
	// sessions is nil for a policy that reads no marks. Only then may calls be judged side by side.
	sessions map[string]*session.State
}

func newPlayer(engine *pipeline.Engine) player {
	if engine == nil || !engine.Stack().ReadsMarks() {
		return player{engine: engine}
	}
	return player{engine, map[string]*session.State{}}
}

func (p player) judge(ctx context.Context, call judge.Call) judge.Outcome {
	id := call.Payload.Text("session_id")
	if p.sessions == nil || id == "" {
		return p.engine.Judge(ctx, call)
	}
	state := cmp.Or(p.sessions[id], new(session.State))
	name, counting := session.CallOf(call.Payload), call
	marks := state.MarksBefore(name)
	counting.Build = func(payload hook.Payload, env input.Env) (input.Input, error) {
		described, err := call.Builder()(payload, env)
		described.Facts.Session.Marks = marks
		return described, err
	}
	outcome := p.engine.Judge(ctx, counting)
	if err := state.Count(name, outcome.Marks()); err != nil {
		return p.engine.Stack().Fail(outcome, err)
	}
	if len(state.Marks) > 0 {
		p.sessions[id] = state
	}
	return outcome
}
