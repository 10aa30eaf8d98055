package guard

import (
	"context"
	"fmt"
)

// Await runs work and returns its result, its panic as an error, or the reason why ctx ended,
// whichever comes first. Work that ignores ctx is left running.
func Await[T any](ctx context.Context, work func() (T, error)) (T, error) {
	type result struct {
		value T
		err   error
	}
	done := make(chan result, 1)
	go func() {
		value, err := protect(work)
		done <- result{value, err}
	}()
	select {
	case r := <-done:
		return r.value, r.err
	case <-ctx.Done():
		var none T
		return none, context.Cause(ctx)
	}
}

// protect runs work, and returns its panic as an error.
func protect[T any](work func() (T, error)) (value T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error (please report it): %v", cause)
		}
	}()
	reserveStack(0)
	return work()
}

// reserveStack grows a new goroutine's stack in one step, by a large frame that it never touches
// when at is 0. Parsers and OPA recurse deeply, and growing by doubling, with every frame copied
// each time, is a tenth of a call's cost.
//
//go:noinline
func reserveStack(at int) byte {
	if at == 0 {
		return 0
	}
	var frame [100 << 10]byte
	frame[at/2] = 1
	return frame[at]
}
