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
	Lstat(name string) (fs.FileInfo, error)
	// Open opens a regular file or a directory, and nothing else.
	Open(name string) (fs.File, error)
	ReadFile(name string) ([]byte, error)
}

// LocalDisk is this machine's file system.
type LocalDisk struct{}

// Readlink returns the target of a symbolic link.
func (LocalDisk) Readlink(name string) (string, error) { return os.Readlink(name) }

// Stat describes a file, following links.
func (LocalDisk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// Lstat describes a file or a link.
func (LocalDisk) Lstat(name string) (fs.FileInfo, error) { return os.Lstat(name) }

// Open refuses a FIFO or a device without opening it, and does not wait on one that takes a file's place.
func (LocalDisk) Open(name string) (fs.File, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() && !info.IsDir() {
		return nil, fmt.Errorf("open %s: not a regular file", name)
	}
	return os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}

// ReadFile reads the start of a regular file.
func (d LocalDisk) ReadFile(name string) ([]byte, error) {
	file, err := d.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxFileBytes))
}
