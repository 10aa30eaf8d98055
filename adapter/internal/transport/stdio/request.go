package stdio

import (
	"context"
	"os"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
)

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

// Failure is the response to a request that an error kept from the policy.
func (r Request) Failure(cause error) hook.Response {
	event := r.Payload.Event()
	return r.Config.Mode.Respond(r.Payload.Sender, event, event.Failed(cause, r.Config.OnError))
}

// Unanswered is the response to a request whose decision was lost.
func (r Request) Unanswered(cause error) hook.Response {
	event := r.Payload.Event()
	return r.Config.Mode.Respond(r.Payload.Sender, event, event.Unanswered(cause))
}

// Decider answers a request. Its context ends at the deadline, on a signal and when memory runs short.
type Decider func(context.Context, Request) hook.Response

// headless takes both variables: a background session is unattended yet ignores defer, and
// a session started by an SDK program inherits its entry point.
func headless() bool {
	return os.Getenv("CLAUDE_CODE_SESSION_ATTENDED") == "0" && strings.HasPrefix(os.Getenv("CLAUDE_CODE_ENTRYPOINT"), "sdk-")
}
