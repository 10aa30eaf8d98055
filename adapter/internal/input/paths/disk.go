package paths

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
)

// maxFileBytes bounds the small files that facts are read from: git's HEAD and config, settings.
const maxFileBytes = 4 << 20

// Disk is the little that facts need from a file system. No method may block.
type Disk interface {
	Readlink(name string) (string, error)
	Stat(name string) (fs.FileInfo, error)
	ReadFile(name string) ([]byte, error)
}

// LocalDisk is this machine's file system.
type LocalDisk struct{}

// Readlink returns the target of a symbolic link.
func (LocalDisk) Readlink(name string) (string, error) { return os.Readlink(name) }

// Stat describes a file, following links.
func (LocalDisk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// ReadFile reads the start of a regular file, and refuses a FIFO or a device without waiting on it.
func (LocalDisk) ReadFile(name string) ([]byte, error) {
	file, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("read %s: not a regular file", name)
	}
	return io.ReadAll(io.LimitReader(file, maxFileBytes))
}
