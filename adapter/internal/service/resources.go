package service

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	heap "runtime/metrics"
	"time"
)

const (
	// smallBytes is the size of an ordinary call, which is read without waiting for a turn.
	smallBytes = 64 << 10
	// maxHeapBytes is far above what real calls need. Past it the system might kill the process.
	maxHeapBytes      = 1 << 30
	heapCheckInterval = 50 * time.Millisecond
	// garbageBytes may pile up between collections, when calls come fast.
	garbageBytes = 64 << 20
	heapInUse    = "/memory/classes/heap/objects:bytes"
	heapLive     = "/gc/heap/live:bytes"
)

// lane lets a fixed number of callers in at a time.
type lane chan struct{}

// lanes bound the work in flight. Large calls have their own, so that they never hold up ordinary ones.
type lanes struct{ large, deciding, parsing lane }

func newLanes() lanes {
	return lanes{large: make(lane, 4), deciding: make(lane, 128), parsing: make(lane, 2*runtime.GOMAXPROCS(0))}
}

func (l lane) enter(ctx context.Context) error {
	select {
	case l <- struct{}{}:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("the service is overloaded: %w", context.Cause(ctx))
	}
}

func (l lane) leave() { <-l }

// watchMemory ends a call that is still running while the heap is past its limit. A quick call is never checked.
func watchMemory(ctx context.Context) (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	timer := time.AfterFunc(heapCheckInterval, func() {
		for ; ctx.Err() == nil; time.Sleep(heapCheckInterval) {
			if heapBytes(heapInUse) > maxHeapBytes {
				cancel(fmt.Errorf("the service needs over %d MiB of memory", maxHeapBytes>>20))
				runtime.GC() // or the garbage would end the next calls too
			}
		}
	})
	return ctx, func() {
		timer.Stop()
		cancel(nil)
	}
}

// tuneCollector spaces collections out. Each one walks the whole compiled policy, and by default a
// small heap would bring one every few calls.
func tuneCollector() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(maxHeapBytes / 2) // so that garbage alone never ends a call
	}
	if os.Getenv("GOGC") == "" {
		runtime.GC()
		debug.SetGCPercent(int(min(max(100*garbageBytes/heapBytes(heapLive), 100), 500)))
	}
}

// collectEarly is for a service whose calls come slowly, as on one developer's machine. It keeps the
// process small, and lets each call reuse memory instead of taking fresh pages from the system.
func collectEarly() {
	if heapBytes(heapInUse) > heapBytes(heapLive)*3/2 {
		runtime.GC()
	}
}

func heapBytes(name string) uint64 {
	samples := []heap.Sample{{Name: name}}
	heap.Read(samples)
	return samples[0].Value.Uint64()
}
