package stdio

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// maxHeapBytes is far above any real decision. Past it the system might kill the process,
// and the agent would let the call through.
const maxHeapBytes = 1 << 30

const watchInterval = 25 * time.Millisecond

// startWatchdog guards the process against all that could end it without an answer. The context ends
// when the watchdog steps in.
func (h Hook) startWatchdog() (context.Context, *process) {
	p := &process{Hook: h, stdout: os.Stdout, request: Request{Started: time.Now(), Headless: headless(), Config: config.Default()}}
	// From here on a stray print, by any library, cannot spoil the response.
	os.Stdout = os.Stderr
	// A write to a closed pipe would kill the process, and let the call through.
	signal.Ignore(syscall.SIGPIPE)
	// Most decisions end before the watchdog's first look, and their garbage with the process.
	gcPercent := debug.SetGCPercent(-1)

	ctx, cancel := context.WithCancelCause(context.Background())
	time.AfterFunc(h.WatchAfter, func() {
		cause := p.watch(gcPercent)
		cancel(cause)
		os.Exit(p.answer(p.takeOver(ctx, cause)))
	})
	return ctx, p
}

// watch returns the reason to stop the work, once there is one: a signal, the deadline or the heap.
func (p *process) watch(gcPercent int) error {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT)
	for ticks := time.Tick(watchInterval); ; {
		select {
		case received := <-signals:
			return fmt.Errorf("interrupted by a signal (%s)", received)
		case <-ticks:
		}
		debug.SetGCPercent(gcPercent)
		request := p.snapshot()
		if timeout := time.Duration(request.Config.Timeout); time.Since(request.Started) > timeout {
			return deadline.TimedOut(timeout)
		}
		var memory runtime.MemStats
		if runtime.ReadMemStats(&memory); memory.HeapAlloc > maxHeapBytes {
			return fmt.Errorf("the decision needs over %d MiB of memory", maxHeapBytes>>20)
		}
	}
}

// takeOver answers for work that has run out of time or was interrupted.
func (p *process) takeOver(ctx context.Context, cause error) (hook.Response, error) {
	lastChance, cancel := context.WithTimeoutCause(context.Background(), deadline.Grace, cause)
	defer cancel()
	if request, first := p.claim(fmt.Errorf("stdin did not close: %w", cause)); first {
		return deadline.Await(lastChance, func() (hook.Response, error) { return p.Decide(ctx, request), nil })
	}
	<-lastChance.Done() // Decide has been told, and usually answers for itself meanwhile
	return hook.Response{}, cause
}
