//go:build unix

package socket

import (
	"cmp"
	"context"
	"errors"
	"os"
	"syscall"
)

// dial returns a blocking stream, whose reads and writes fail once ctx ends.
func dial(ctx context.Context, path string) (Stream, error) {
	descriptor, err := syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, err
	}
	syscall.CloseOnExec(descriptor)
	// Connecting would otherwise wait for ever on a service whose queue is full.
	if err := cmp.Or(
		syscall.SetNonblock(descriptor, true),
		syscall.Connect(descriptor, &syscall.SockaddrUnix{Name: path}),
		syscall.SetNonblock(descriptor, false),
	); err != nil {
		return nil, errors.Join(err, syscall.Close(descriptor))
	}
	file := os.NewFile(uintptr(descriptor), path)
	raw, err := file.SyscallConn()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return stream{file, context.AfterFunc(ctx, func() {
		// Either fails only when the stream is closed already.
		_ = raw.Control(func(descriptor uintptr) { _ = syscall.Shutdown(int(descriptor), syscall.SHUT_RDWR) })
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
