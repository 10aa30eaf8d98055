package cli

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// detached gives a process no console and a group of its own, so that it outlives the hook.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
}
