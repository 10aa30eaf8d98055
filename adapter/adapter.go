package adapter

import (
	"context"
	"errors"
	"os"
	"sync/atomic"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/pipeline"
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
	pipeline *pipeline.Engine
	closed   atomic.Bool
}

// Open reads the config and compiles the policy. Beside an error it returns an Engine that
// answers every event with that error, so a caller that carries on does not fail open.
func Open(ctx context.Context, options Options) (*Engine, error) {
	settings, err := config.Load(options.Config)
	loaded := pipeline.Load(ctx, layers.Options{Config: settings, Err: err, Policies: options.Policies, Output: os.Stderr})
	return &Engine{pipeline: loaded}, loaded.Stack().LoadErr()
}

// Decide judges the hook's JSON for one event, and logs the decision. An error, such as a broken
// event or a timeout, comes back as the event's refusal.
func (e *Engine) Decide(ctx context.Context, event []byte) Result {
	payload, err := agent.Read("", event, nil)
	if e.closed.Load() {
		err = errors.New("the engine is closed")
	}
	outcome := e.pipeline.Judge(ctx, judge.Call{Payload: payload, Err: err})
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
