//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner matters to root alone, for whom it succeeds. Anyone else owns the file already.
func keepOwner(draft *os.File, earlier fs.FileInfo) {
	owner := earlier.Sys().(*syscall.Stat_t)
	_ = draft.Chown(int(owner.Uid), int(owner.Gid))
}
