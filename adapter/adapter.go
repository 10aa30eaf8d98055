package adapter

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/decide/memory"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/input/transcript"
)

// Options select the policy, as the flags of `regohook hook` do.
type Options struct {
	// Config is the config file. Empty means the system's or else the user's, if there is one.
	Config string
	// Policies are more layers: directories, .rego files or bundle archives.
	Policies []string
}

// Result is the answer to one event.
type Result struct {
	// Verdict is "deny", "defer", "ask", "allow", or "" for no opinion. Under `mode: shadow` it is "".
	Verdict string
	// Reason explains the verdict to the model or the user.
	Reason string
	// Stdout, Stderr and Exit are what `regohook hook` would give Claude Code.
	Stdout, Stderr string
	Exit           int
}

// Engine judges events under the policy that it was opened with. It is safe for concurrent use.
type Engine struct {
	stack    layers.Stack
	recorder *audit.Recorder
	closed   atomic.Bool
}

// Open reads the config and compiles the policy. Beside an error it returns an Engine that
// answers every event with that error, so a caller that carries on does not fail open.
func Open(ctx context.Context, options Options) (*Engine, error) {
	settings, err := config.Load(options.Config)
	engine := Load(ctx, layers.Options{Config: settings, Err: err, Policies: options.Policies, Output: os.Stderr})
	return engine, engine.stack.LoadErr()
}

// Decide judges the hook's JSON for one event, and logs the decision. An error, such as a broken
// event or a timeout, comes back as the event's refusal.
func (e *Engine) Decide(ctx context.Context, event []byte) Result {
	payload, err := agent.Read("", event, nil)
	outcome := e.Judge(ctx, judge.Call{Payload: payload, Err: err})
	response := outcome.Response()
	result := Result{Stdout: response.Stdout, Stderr: response.Stderr, Exit: response.Exit}
	if outcome.Mode != config.Shadow {
		result.Verdict, result.Reason = string(outcome.Answer.Verdict), outcome.Answer.Reason
	}
	return result
}

// Close ends the Engine's use: any later event is answered as an error.
func (e *Engine) Close() error {
	e.closed.Store(true)
	return nil
}

// Load is Open for regohook's own commands, which have read the config already.
func Load(ctx context.Context, options layers.Options) *Engine {
	stack := layers.Open(ctx, options)
	return &Engine{stack: stack, recorder: audit.NewRecorder(stack)}
}

// Stack shows regohook's own commands what is loaded.
func (e *Engine) Stack() layers.Stack { return e.stack }

// Judge is Decide for regohook's own commands, which need the whole outcome. Every decision
// takes this way: facts, memory, layers, verdict, log.
func (e *Engine) Judge(ctx context.Context, call judge.Call) judge.Outcome {
	// A test or a replay brings its own machine, and with it all that is remembered.
	forgetful := e.stack.Use == layers.Trial && call.Env != nil || call.Payload.Text("session_id") == audit.CanarySession
	call = e.withDefaults(call)
	ctx, cancel := deadline.WithTimeout(ctx, call.Started, time.Duration(e.stack.Config.Timeout))
	defer cancel()

	var outcome judge.Outcome
	if forgetful {
		outcome = e.stack.Decide(ctx, call)
	} else {
		outcome = memory.Decide(ctx, e.stack, call)
	}
	outcome.Duration, outcome.Revisions = time.Since(call.Started), e.stack.Revisions()
	if call.Provisional {
		outcome.Withdrawn = context.Cause(ctx)
	}
	if e.stack.Use == layers.Trial || outcome.Withdrawn != nil {
		return outcome
	}
	if !forgetful {
		outcome = e.hold(call, outcome)
	}
	return e.recorder.Record(ctx, outcome)
}

// withDefaults takes a call to be made now, by this process, unless it says otherwise.
func (e *Engine) withDefaults(call judge.Call) judge.Call {
	if call.Err = cmp.Or(e.stack.Err, call.Err); e.closed.Load() {
		call.Err = errors.New("the engine is closed")
	}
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
