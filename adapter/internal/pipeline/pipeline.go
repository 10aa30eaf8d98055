// Package pipeline is the way that every decision takes: facts, memory, layers, verdict, log.
package pipeline

import (
	"cmp"
	"context"
	"os"
	"strconv"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/decide/memory"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/input/transcript"
)

// Engine judges events under the policy that it was loaded with. It is safe for concurrent use.
type Engine struct {
	stack    layers.Stack
	recorder *audit.Recorder
}

// Load opens the layers. If one fails, the Engine answers with that error, which Stack().LoadErr() also gives.
func Load(ctx context.Context, options layers.Options) *Engine {
	stack := layers.Open(ctx, options)
	return &Engine{stack: stack, recorder: audit.NewRecorder(stack)}
}

// Stack is what is loaded.
func (e *Engine) Stack() layers.Stack { return e.stack }

// Judge decides one call: facts, memory, layers, verdict, log.
func (e *Engine) Judge(ctx context.Context, call judge.Call) judge.Outcome {
	call = e.withDefaults(call)
	ctx, cancel := deadline.WithTimeout(ctx, call.Started, time.Duration(e.stack.Config.Timeout))
	defer cancel()

	visit := memory.Open(ctx, e.stack, call)
	described, err := call.Describe(ctx, call.Payload) // input.Build states the facts
	if err != nil {
		return e.record(ctx, call, e.stack.Refuse(call, described, err))
	}
	described.Facts.Session = visit.Recall(ctx, described.Facts)
	outcome := e.stack.Decide(ctx, call, described) // judge.Judge, which the stack embeds
	outcome = visit.Remember(ctx, outcome)
	return e.record(ctx, call, outcome)
}

// record logs an outcome, and holds a stopped call for `regohook approve`. It does neither for a
// trial, or for a caller that has stopped waiting.
func (e *Engine) record(ctx context.Context, call judge.Call, outcome judge.Outcome) judge.Outcome {
	outcome.Duration, outcome.Revisions = time.Since(call.Started), e.stack.Revisions()
	if call.Provisional {
		outcome.Withdrawn = context.Cause(ctx)
	}
	if e.stack.Use == layers.Trial || outcome.Withdrawn != nil {
		return outcome
	}
	return e.recorder.Record(ctx, e.hold(call, outcome))
}

// withDefaults takes a call to be made now, by this process, unless it says otherwise.
func (e *Engine) withDefaults(call judge.Call) judge.Call {
	call.Err = cmp.Or(e.stack.Err, call.Err)
	// A test or a replay brings its own machine, and with it all that is remembered.
	call.Forgetful = e.stack.Use == layers.Trial && call.Env != nil || call.Payload.Text("session_id") == audit.CanarySession
	if call.Started.IsZero() {
		call.Started = time.Now()
	}
	if call.Env == nil {
		call.Env = new(input.LocalEnv(e.stack.Config, e.stack.Policies))
		call.Witness = func(calls map[string]string) map[string]bool {
			return transcript.Ran(call.Payload.Text("transcript_path"), calls)
		}
	}
	call.Env = new(*call.Env) // the caller may share it
	call.Env.Programs = e.stack.Programs
	if uid := os.Getuid(); call.Caller == (judge.Caller{}) && uid >= 0 { // Windows has none
		call.Caller.UID = strconv.Itoa(uid)
	}
	return call
}
