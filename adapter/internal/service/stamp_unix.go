//go:build unix

package service

import "golang.org/x/sys/unix"

// fileState is zero for a file that is missing. It has the change time, which no program can set back.
type fileState struct {
	inode   uint64
	size    int64
	changed unix.Timespec
}

func stateOf(path string) fileState {
	var stat unix.Stat_t
	if unix.Stat(path, &stat) != nil {
		return fileState{}
	}
	return fileState{stat.Ino, stat.Size, stat.Ctim}
}
