package service

import (
	"runtime"
	"runtime/debug"
	"testing"
)

func TestGarbageIsCollectedEarlyOnceItIsHalfOfWhatIsLive(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	const cycles = "/gc/cycles/total:gc-cycles"
	policy := make([]byte, 64<<20)
	runtime.GC()
	before := heapBytes(cycles)
	if collectEarly(); heapBytes(cycles) != before {
		t.Error("it collected a heap with no garbage")
	}
	runtime.KeepAlive(make([]byte, heapBytes(heapLive)))
	if collectEarly(); heapBytes(cycles) == before {
		t.Error("it let the heap double")
	}
	runtime.KeepAlive(policy)
}
