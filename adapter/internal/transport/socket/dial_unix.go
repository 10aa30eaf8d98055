//go:build unix

package socket

import (
	"cmp"
	"context"
	"errors"
	"os"
	"syscall"
	"time"
)

// dial returns a stream whose reads and writes fail once ctx ends.
func dial(ctx context.Context, path string) (Stream, error) {
	descriptor, err := syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, err
	}
	syscall.CloseOnExec(descriptor)
	// A blocking socket would wait for ever on a service whose queue is full, and takes no deadline.
	if err := cmp.Or(
		syscall.SetNonblock(descriptor, true),
		syscall.Connect(descriptor, &syscall.SockaddrUnix{Name: path}),
	); err != nil {
		return nil, errors.Join(err, syscall.Close(descriptor))
	}
	file := os.NewFile(uintptr(descriptor), path)
	return stream{file, context.AfterFunc(ctx, func() {
		_ = file.SetDeadline(time.Now()) // fails only when the stream is closed already
	})}, nil
}

type stream struct {
	*os.File

	stopWatching func() bool
}

func (s stream) Close() error {
	s.stopWatching()
	return s.File.Close()
}
