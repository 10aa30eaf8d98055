package paths

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/unix"
)

// Created returns when a file of this machine came into being, in seconds since 1970, or 0.
func Created(name string, info fs.FileInfo) int {
	var stat unix.Statx_t
	if _, local := info.Sys().(*syscall.Stat_t); !local ||
		unix.Statx(unix.AT_FDCWD, name, unix.AT_SYMLINK_NOFOLLOW, unix.STATX_BTIME, &stat) != nil || stat.Mask&unix.STATX_BTIME == 0 {
		return 0
	}
	return int(stat.Btime.Sec)
}
