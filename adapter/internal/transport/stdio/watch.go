package stdio

import (
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/regohook/regohook/adapter/internal/deadline"
)

// maxHeapBytes is far above any real decision. Past it the system might kill the process,
// and the agent would let the call through.
const maxHeapBytes = 1 << 30

const watchInterval = 25 * time.Millisecond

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
