// Package guard runs a hook process so that it answers exactly once, in time, whatever goes wrong.
package guard

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// Grace is how long a decision has, after its deadline, to log the failure and answer for itself.
const Grace = time.Second

// Request is what the process was asked to decide.
type Request struct {
	Arguments Arguments
	// Config is the default one when the file could not be read.
	Config  config.Config
	Payload hook.Payload
	// Text is what arrived on stdin, even if it is no event.
	Text []byte
	// Headless is true under `claude -p` and the Agent SDK, which honour defer.
	Headless bool
	// Started is when the time for the decision began to run.
	Started time.Time
	// Err is a fault in the arguments, the config or stdin. The decision must then be a failure.
	Err error
}

// Failure is the answer to a request that could not be decided.
func (r Request) Failure(cause error) hook.Response {
	if r.Config.Mode == config.Shadow {
		return hook.Response{}
	}
	event := r.Payload.Event()
	return event.Respond(event.Failed(cause, r.Config.OnError))
}

// Decider answers a request. Its context ends at the deadline, on a signal and when memory runs short.
type Decider func(context.Context, Request) hook.Response

// Run reads the event on stdin, writes the response and returns the exit status.
func Run(words []string, decide Decider) int {
	// From here on a stray print, by any library, cannot spoil the response.
	stdout := os.Stdout
	os.Stdout = os.Stderr

	ctx, stop := watch()
	defer stop()
	return deliver(respond(ctx, words, os.Stdin, decide), stdout, os.Stderr)
}

func respond(ctx context.Context, words []string, stdin io.Reader, decide Decider) hook.Response {
	request := Request{Started: time.Now(), Headless: headless()}
	request.Arguments, request.Config, request.Err = configure(ctx, words)

	ctx, cancel := WithTimeout(ctx, request.Started, time.Duration(request.Config.Timeout))
	defer cancel()
	var err error
	request.Payload, request.Text, err = readPayload(ctx, stdin)
	request.Err = cmp.Or(request.Err, err)

	lastChance, giveUp := context.WithCancelCause(context.WithoutCancel(ctx))
	defer giveUp(nil)
	defer context.AfterFunc(ctx, func() { time.AfterFunc(Grace, func() { giveUp(context.Cause(ctx)) }) })()
	response, err := Await(lastChance, func() (hook.Response, error) { return decide(ctx, request), nil })
	if err != nil {
		// What the rules said is lost, and may have been a deny, so on_error cannot soften this.
		request.Config.OnError = hook.FailDeny
		return request.Failure(err)
	}
	return response
}

// headless takes both variables: a background session is unattended yet ignores defer, and
// a session started by an SDK program inherits its entry point.
func headless() bool {
	return os.Getenv("CLAUDE_CODE_SESSION_ATTENDED") == "0" && strings.HasPrefix(os.Getenv("CLAUDE_CODE_ENTRYPOINT"), "sdk-")
}

func configure(ctx context.Context, words []string) (Arguments, config.Config, error) {
	arguments, err := parseArguments(words)
	if err != nil {
		return arguments, config.Default(), err
	}
	ctx, cancel := WithTimeout(ctx, time.Now(), config.DefaultTimeout)
	defer cancel()
	loaded, err := Await(ctx, func() (config.Config, error) { return config.Load(arguments.Config) })
	if err != nil {
		return arguments, config.Default(), err
	}
	return arguments, loaded, nil
}

// WithTimeout bounds one decision, with a cause that names the setting.
func WithTimeout(ctx context.Context, start time.Time, timeout time.Duration) (context.Context, context.CancelFunc) {
	return context.WithDeadlineCause(ctx, start.Add(timeout),
		fmt.Errorf("timed out: no decision within %s (regohook.timeout)", timeout))
}

// deliver falls back on the exit status when stdout is broken, since the response may be a deny.
func deliver(response hook.Response, stdout, stderr io.Writer) int {
	if response.Stdout != "" {
		if _, err := io.WriteString(stdout, response.Stdout+"\n"); err != nil {
			response.Stderr, response.Exit = hook.Lines(response.Stderr, "regohook could not write its response: "+err.Error()), hook.ExitBlock
		}
	}
	if response.Stderr != "" {
		_, _ = io.WriteString(stderr, response.Stderr+"\n") // nowhere is left to report a failure
	}
	return response.Exit
}
