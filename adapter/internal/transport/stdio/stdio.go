// Package stdio runs a hook process so that it answers exactly once, in time, whatever goes wrong.
package stdio

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
)

// process is what the work and its watchdog share.
type process struct {
	decide Decider
	stdout io.Writer
	stdin  sharedBuffer

	mutex   sync.Mutex
	request Request
	// deciding is true once the work or the watchdog has taken the request to the decider.
	deciding bool
	// answering is locked by the first to answer, and never unlocked.
	answering sync.Mutex
}

// Run reads the event on stdin, writes the response and returns the exit status. If the work is
// stuck, the watchdog answers and ends the process. It starts after watchAfter, so that a process
// that is over sooner does not pay for its threads.
func Run(words []string, decide Decider, watchAfter time.Duration) int {
	return run(os.Stdin, func() (Arguments, config.Config, error) { return configure(words) }, decide, watchAfter)
}

// RunUnconfigured is Run for a decider that finds its own config. The usual one is not read, since
// its mode or on_error could soften a failure under another.
func RunUnconfigured(stdin io.Reader, decide Decider) int {
	return run(stdin, func() (Arguments, config.Config, error) { return Arguments{}, config.Default(), nil }, decide, 0)
}

type configurer func() (Arguments, config.Config, error)

func configure(words []string) (Arguments, config.Config, error) {
	arguments, err := parseArguments(words)
	if err != nil {
		return arguments, config.Default(), err
	}
	settings, err := config.Load(arguments.Config)
	return arguments, settings, err
}

func run(stdin io.Reader, configure configurer, decide Decider, watchAfter time.Duration) int {
	p := &process{decide: decide, stdout: os.Stdout}
	p.request = Request{Started: time.Now(), Headless: headless(), Config: config.Default()}
	// From here on a stray print, by any library, cannot spoil the response.
	os.Stdout = os.Stderr
	// A write to a closed pipe would kill the process, and let the call through.
	signal.Ignore(syscall.SIGPIPE)
	// Most decisions end before the watchdog's first look, and their garbage with the process.
	gcPercent := debug.SetGCPercent(-1)

	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	time.AfterFunc(watchAfter, func() {
		cause := p.watch(gcPercent)
		cancel(cause)
		os.Exit(p.answer(p.takeOver(ctx, cause)))
	})
	return p.answer(p.orFailure(deadline.Protect(func() (hook.Response, error) { return p.work(ctx, stdin, configure), nil })))
}

func (p *process) work(ctx context.Context, stdin io.Reader, configure configurer) hook.Response {
	arguments, settings, err := configure()
	p.mutex.Lock()
	p.request.Arguments, p.request.Config, p.request.Err = arguments, settings, err
	p.mutex.Unlock()

	request, first := p.claim(p.stdin.fill(stdin))
	if !first {
		select {} // the watchdog is answering, and will end the process
	}
	ctx, cancel := deadline.WithTimeout(ctx, request.Started, time.Duration(request.Config.Timeout))
	defer cancel()
	return p.decide(ctx, request)
}

// takeOver answers for work that has run out of time or was interrupted.
func (p *process) takeOver(ctx context.Context, cause error) hook.Response {
	lastChance, cancel := context.WithTimeoutCause(context.Background(), deadline.Grace, cause)
	defer cancel()
	if request, first := p.claim(fmt.Errorf("stdin did not close: %w", cause)); first {
		return p.orFailure(deadline.Await(lastChance, func() (hook.Response, error) { return p.decide(ctx, request), nil }))
	}
	<-lastChance.Done() // the decider has been told, and usually answers for itself meanwhile
	return p.orFailure(hook.Response{}, cause)
}

// claim completes the request with what stdin has brought, and reports whether the caller is the first to.
func (p *process) claim(readErr error) (Request, bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.deciding {
		return p.request, false
	}
	p.deciding, p.request.Text = true, p.stdin.bytes()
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

func (p *process) orFailure(response hook.Response, err error) hook.Response {
	if err == nil {
		return response
	}
	return p.snapshot().Unanswered(err)
}

// answer falls back on the exit status when stdout is broken, since the response may be a deny.
func (p *process) answer(response hook.Response) int {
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
