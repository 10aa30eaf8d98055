package socket

import (
	"errors"
	"fmt"
	"os/user"
	"strconv"
)

// PeerUID is the account at the other end, as the kernel has it.
func (c Conn) PeerUID() (uid int, err error) {
	raw, err := c.SyscallConn()
	if err != nil {
		return 0, err
	}
	failed := raw.Control(func(descriptor uintptr) { uid, err = peerUID(int(descriptor)) })
	return uid, errors.Join(failed, err)
}

func (c Conn) checkPeer(account string) error {
	uid, err := c.PeerUID()
	if err != nil {
		return fmt.Errorf("identify the service: %w", err)
	}
	return CheckAccount(uid, account)
}

// CheckAccount fails unless a hook trusts a service that runs under uid: root, or the named account.
func CheckAccount(uid int, account string) error {
	id := strconv.Itoa(uid)
	if uid == 0 || id == account {
		return nil
	}
	if named, err := user.Lookup(account); err == nil && named.Uid == id {
		return nil
	}
	return fmt.Errorf("the service runs as uid %d, and hooks trust only root and %q: "+
		"run it as one of those, or set regohook.service_account", uid, account)
}
