// Package stdio runs a hook process so that it answers exactly once, in time, whatever goes wrong.
package stdio

import (
	"cmp"
	"io"
	"os"
	"sync"
	"time"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
)

// Hook is a process that judges one event.
type Hook struct {
	// Words are the command line after `hook`.
	Words  []string
	Stdin  io.Reader
	Decide Decider
	// OwnConfig is for a Decide that finds its own config. The usual one is then not read, since
	// its mode or on_error could soften a failure under another.
	OwnConfig bool
	// WatchAfter delays the watchdog, so that a process that is over sooner does not pay for its threads.
	WatchAfter time.Duration
}

// Run reads the event, has it decided, writes the response and returns the exit status.
// If the work gets stuck, the watchdog answers in its place and ends the process.
func (h Hook) Run() int {
	ctx, p := h.startWatchdog()
	response, err := deadline.Protect(func() (hook.Response, error) { // a panic becomes err
		request := p.readRequest() // the flags, the config and stdin
		ctx, cancel := deadline.WithTimeout(ctx, request.Started, time.Duration(request.Config.Timeout))
		defer cancel()
		return h.Decide(ctx, request), nil
	})
	return p.answer(response, err) // to stdout
}

// process is what the work and its watchdog share.
type process struct {
	Hook

	stdout   io.Writer
	received sharedBuffer

	mutex   sync.Mutex
	request Request
	// deciding is true once the work or the watchdog has taken the request to Decide.
	deciding bool
	// answering is locked by the first to answer, and never unlocked.
	answering sync.Mutex
}

func (p *process) readRequest() Request {
	settings := p.snapshot().Config // the default one
	arguments, err := parseArguments(p.Words)
	if err == nil && !p.OwnConfig {
		settings, err = config.Load(arguments.Config)
	}
	p.mutex.Lock()
	p.request.Arguments, p.request.Config, p.request.Err = arguments, settings, err
	p.mutex.Unlock()

	request, first := p.claim(p.received.fill(p.Stdin))
	if !first {
		select {} // the watchdog is answering, and will end the process
	}
	return request
}

// claim completes the request with what stdin has brought, and reports whether the caller is the first to.
func (p *process) claim(readErr error) (Request, bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.deciding {
		return p.request, false
	}
	p.deciding, p.request.Text = true, p.received.bytes()
	payload, err := agent.Read(p.request.Arguments.Agent, p.request.Text, readErr)
	p.request.Payload, p.request.Err = payload, cmp.Or(p.request.Err, err)
	// Another agent that Claude Code has started inherits its variables.
	p.request.Headless = p.request.Headless && payload.Sender == nil
	return p.request, true
}

func (p *process) snapshot() Request {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.request
}

// answer writes the response or, if lost says why there is none, the event's refusal. When stdout
// is broken it falls back on the exit status, since the response may be a deny.
func (p *process) answer(response hook.Response, lost error) int {
	if lost != nil {
		response = p.snapshot().Unanswered(lost)
	}
	p.answering.Lock()
	if response.Stdout != "" {
		if _, err := io.WriteString(p.stdout, response.Stdout+"\n"); err != nil {
			response.Stderr, response.Exit = hook.Lines(response.Stderr, "regohook could not write its response: "+err.Error()), hook.ExitBlock
		}
	}
	if response.Stderr != "" {
		_, _ = io.WriteString(os.Stderr, response.Stderr+"\n") // nowhere is left to report a failure
	}
	return response.Exit
}
