package guard

import (
	"context"
	"fmt"

	"github.com/regohook/regohook/adapter/internal/callstack"
)

// Await runs work and returns its result, its panic as an error, or the reason why ctx ended,
// whichever comes first. Work that ignores ctx is left running.
func Await[T any](ctx context.Context, work func() (T, error)) (T, error) {
	if ctx.Value(inPlace{}) != nil {
		return protect(work)
	}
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

type inPlace struct{}

// InPlace makes Await run work on the caller's goroutine, and so wait even for work that ignores ctx.
// It saves waking a thread, and is only for an answer whose receiver keeps its own deadline.
func InPlace(ctx context.Context) context.Context { return context.WithValue(ctx, inPlace{}, true) }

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
