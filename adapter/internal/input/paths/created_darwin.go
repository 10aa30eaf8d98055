package paths

import (
	"io/fs"
	"syscall"
)

// Created returns when a file of this machine came into being, in seconds since 1970, or 0.
func Created(_ string, info fs.FileInfo) int {
	if stat, local := info.Sys().(*syscall.Stat_t); local {
		return int(stat.Birthtimespec.Sec)
	}
	return 0
}
