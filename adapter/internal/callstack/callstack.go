// Package callstack grows a goroutine's stack in one step. Parsers and OPA recurse deeply, and
// growing by doubling, with every frame copied each time, is a tenth of a call's cost.
package callstack

// With no imports, this runs before the libraries initialise, while there is next to nothing to copy.
func init() { Reserve() }

// Reserve is for the start of a goroutine.
func Reserve() { largeFrame(0) }

// largeFrame never touches its frame when at is 0.
//
//go:noinline
func largeFrame(at int) byte {
	if at == 0 {
		return 0
	}
	var frame [100 << 10]byte
	frame[at/2] = 1
	return frame[at]
}
