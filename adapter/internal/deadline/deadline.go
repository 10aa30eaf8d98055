// Package deadline bounds work that may hang or panic, so that its caller can always answer.
package deadline

import (
	"context"
	"fmt"
	"time"
)

// Grace is how long a decision has, after its deadline, to log the failure and answer for itself.
const Grace = time.Second

// WithTimeout bounds one decision, with a cause that names the setting.
func WithTimeout(ctx context.Context, start time.Time, timeout time.Duration) (context.Context, context.CancelFunc) {
	return context.WithDeadlineCause(ctx, start.Add(timeout), TimedOut(timeout))
}

// TimedOut is the error of a decision that took longer than the config allows.
type TimedOut time.Duration

func (t TimedOut) Error() string {
	return fmt.Sprintf("timed out: no decision within %s (regohook.timeout)", time.Duration(t))
}

// Task is work that runs on its own goroutine.
type Task[T any] struct {
	done  chan struct{}
	value T
	err   error
}

// Start begins the work. Nothing stops it, so work that may be slow should watch a context itself.
func Start[T any](work func() (T, error)) *Task[T] {
	task := &Task[T]{done: make(chan struct{})}
	Go(func() {
		defer close(task.done)
		task.value, task.err = Protect(work)
	})
	return task
}

// Done reports whether the work has ended.
func (t *Task[T]) Done() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}

// Wait returns the work's result, or the reason why ctx ended while the work had none.
func (t *Task[T]) Wait(ctx context.Context) (T, error) {
	select {
	case <-t.done:
	case <-ctx.Done():
		if !t.Done() {
			var none T
			return none, context.Cause(ctx)
		}
	}
	return t.value, t.err
}

// Await starts the work and waits for it.
func Await[T any](ctx context.Context, work func() (T, error)) (T, error) {
	return Start(work).Wait(ctx)
}

// Protect runs the work, and returns its panic as an error.
func Protect[T any](work func() (T, error)) (value T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error (please report it): %v", cause)
		}
	}()
	return work()
}
