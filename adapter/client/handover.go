package client

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/transport/socket"
	"github.com/regohook/regohook/adapter/internal/transport/stdio"
)

// sibling prepares the regohook beside this program. PATH is never searched: the user sets it.
func sibling(words []string) *exec.Cmd {
	self, err := os.Executable()
	path := filepath.Join(filepath.Dir(self), "regohook"+filepath.Ext(self))
	return &exec.Cmd{Path: path, Args: append([]string{socket.HandedOver}, words...), Err: err}
}

func notStarted(cause error) error {
	return fmt.Errorf("regohook-client needs regohook in the same folder: %w", cause)
}

// handOver gives the event to a child and not to exec, since stdin has been read and a child's death can be answered for.
func handOver(ctx context.Context, words []string, request stdio.Request) hook.Response {
	if ctx.Err() != nil {
		return request.Failure(cmp.Or(request.Err, context.Cause(ctx)))
	}
	var stdout, stderr strings.Builder
	child := sibling(words)
	child.Stdin, child.Stdout, child.Stderr = bytes.NewReader(request.Text), &stdout, &stderr
	if err := child.Start(); err != nil {
		return request.Failure(cmp.Or(request.Err, notStarted(err)))
	}
	defer context.AfterFunc(ctx, func() {
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			time.Sleep(deadline.Grace / 2) // its own deadline comes just after, and names the slow layer
		}
		_ = child.Process.Signal(syscall.SIGTERM) // it may have ended
	})()

	err := child.Wait()
	if err != nil && child.ProcessState.ExitCode() != hook.ExitBlock {
		return request.Unanswered(fmt.Errorf("%s ended without an answer: %w", child.Path, err))
	}
	return hook.Response{
		Stdout: strings.TrimSuffix(stdout.String(), "\n"),
		Stderr: strings.TrimSuffix(stderr.String(), "\n"),
		Exit:   child.ProcessState.ExitCode(),
	}
}

// passOn leaves help, other commands and misplaced flags to regohook.
func passOn(words []string) int {
	child := sibling(words)
	child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := child.Run(); child.ProcessState == nil {
		fmt.Fprintln(os.Stderr, notStarted(err))
	}
	if status := child.ProcessState.ExitCode(); status >= 0 {
		return status
	}
	return hook.ExitBlock
}
