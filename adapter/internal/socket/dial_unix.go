//go:build unix

package socket

import (
	"errors"
	"os"
	"syscall"
)

// dial returns a blocking stream, so its caller keeps the time.
func dial(path string) (Stream, error) {
	descriptor, err := syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, err
	}
	syscall.CloseOnExec(descriptor)
	if err := syscall.Connect(descriptor, &syscall.SockaddrUnix{Name: path}); err != nil {
		return nil, errors.Join(err, syscall.Close(descriptor))
	}
	return os.NewFile(uintptr(descriptor), path), nil
}
