package guard

import (
	"context"
	"fmt"

	"github.com/regohook/regohook/adapter/internal/callstack"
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
	callstack.Reserve()
	return work()
}
