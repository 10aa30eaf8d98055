//go:build unix

package cli

import "syscall"

// detached gives a process a session of its own, so that it outlives the hook's process group.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
