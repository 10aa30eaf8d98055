package paths

import (
	"io/fs"
	"syscall"
	"time"
)

// Created returns when a file of this machine came into being, in seconds since 1970, or 0.
func Created(_ string, info fs.FileInfo) int {
	if data, local := info.Sys().(*syscall.Win32FileAttributeData); local {
		return int(data.CreationTime.Nanoseconds() / int64(time.Second))
	}
	return 0
}
