package judge

import (
	"context"
	"os"
	"strconv"
	"time"

	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// Call is one event to judge. Only Payload must be set: the pipeline fills in the defaults.
type Call struct {
	Payload hook.Payload
	// Err is why the event did not arrive whole. The call is then refused unseen.
	Err error
	// Env is the machine on which the call is made. Nil means this one.
	Env *input.Env
	// Build states the facts. Nil means input.Build; they may also come from a log, or another process.
	Build func(hook.Payload, input.Env) (input.Input, error)
	// Witness says which of the session's earlier calls ran, as transcript.Ran does. It may be nil.
	Witness func(calls map[string]string) map[string]bool
	Caller  Caller
	// Started is when the time for the decision began to run. Zero means now.
	Started time.Time
	// Headless is true when the agent is known to honour defer.
	Headless bool
	// Provisional is true when the caller decides again by itself if the context ends first.
	Provisional bool
	// Forgetful is set by the pipeline, for a call that neither reads nor writes the session's memory.
	Forgetful bool
	// Locate and Tracer are passed on to each layer's query.
	Locate bool
	Tracer topdown.QueryTracer
}

// Caller is who asked for a decision, as far as the system can tell.
type Caller struct {
	UID     string
	Address string
	// Served is true when the caller is another process, which asks the service.
	Served bool
}

// IsOutsider reports whether the caller has no access to what this process writes.
func (c Caller) IsOutsider() bool {
	return c.Served && c.UID != "0" && c.UID != strconv.Itoa(os.Geteuid())
}

// Builder returns Build, or its default.
func (c Call) Builder() func(hook.Payload, input.Env) (input.Input, error) {
	if c.Build == nil {
		return input.Build
	}
	return c.Build
}

// Describe states the facts of the call's payload, or of a part or rewrite of it, until ctx ends.
// Beside an error the Input is still fit to be logged.
func (c Call) Describe(ctx context.Context, payload hook.Payload) (described input.Input, err error) {
	if err = c.Err; err == nil {
		described, err = deadline.Await(ctx, func() (input.Input, error) { return c.Builder()(payload, *c.Env) })
	}
	if described.Payload.Fields == nil {
		described = input.Input{Payload: payload, Facts: facts.New()}
		described.Facts.Complete, described.Facts.Agent = false, input.AgentOf(payload)
	}
	return described, err
}
