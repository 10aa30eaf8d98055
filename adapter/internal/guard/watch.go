package guard

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"sync"
	"syscall"
	"time"
)

// maxHeapBytes is far above any real decision. Past it the system might kill the process,
// and the client would let the call through.
const maxHeapBytes = 1 << 30

const heapCheckInterval = 25 * time.Millisecond

// watch returns a context that ends on a signal, or when the heap outgrows its limit.
// Signals are caught from the moment that the channel closes.
func watch() (context.Context, <-chan struct{}, func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	armed := make(chan struct{})

	// Most decisions end before the first tick, and their garbage with the process.
	usualPercent := debug.SetGCPercent(-1)
	resumeCollecting := sync.OnceFunc(func() { debug.SetGCPercent(usualPercent) })

	go func() {
		// Here, because it waits for a new thread, and the config can be read meanwhile.
		signals := make(chan os.Signal, 1)
		signal.Notify(signals, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE)
		close(armed)
		ticker := time.NewTicker(heapCheckInterval)
		defer ticker.Stop()
		defer resumeCollecting()
		for ctx.Err() == nil {
			select {
			case received := <-signals:
				// A closed stderr is no reason to stop; catching SIGPIPE only keeps it from killing.
				if received != syscall.SIGPIPE {
					cancel(fmt.Errorf("interrupted by a signal (%s)", received))
				}
			case <-ticker.C:
				resumeCollecting()
				var memory runtime.MemStats
				if runtime.ReadMemStats(&memory); memory.HeapAlloc > maxHeapBytes {
					cancel(fmt.Errorf("the decision needs over %d MiB of memory", maxHeapBytes>>20))
				}
			case <-ctx.Done():
			}
		}
	}()
	return ctx, armed, func() { cancel(nil) }
}
