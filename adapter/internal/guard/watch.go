package guard

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"
)

// maxHeapBytes is far above any real decision. Past it the system might kill the process,
// and the client would let the call through.
const maxHeapBytes = 1 << 30

const heapCheckInterval = 25 * time.Millisecond

// watch returns a context that ends on a signal, or when the heap outgrows its limit.
func watch() (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	// A write to a closed pipe would kill the process, and let the call through.
	signal.Ignore(syscall.SIGPIPE)

	// Most decisions end before the first tick, and their garbage with the process.
	usualPercent := debug.SetGCPercent(-1)

	go func() {
		// Here, because it waits for a new thread, and the config can be read meanwhile.
		signals := make(chan os.Signal, 1)
		signal.Notify(signals, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT)
		ticker := time.NewTicker(heapCheckInterval)
		defer ticker.Stop()
		for ctx.Err() == nil {
			select {
			case received := <-signals:
				cancel(fmt.Errorf("interrupted by a signal (%s)", received))
			case <-ticker.C:
				debug.SetGCPercent(usualPercent)
				var memory runtime.MemStats
				if runtime.ReadMemStats(&memory); memory.HeapAlloc > maxHeapBytes {
					cancel(fmt.Errorf("the decision needs over %d MiB of memory", maxHeapBytes>>20))
				}
			case <-ctx.Done():
			}
		}
	}()
	return ctx, func() { cancel(nil) }
}
