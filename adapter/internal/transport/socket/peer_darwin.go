package socket

import "golang.org/x/sys/unix"

func peerUID(descriptor int) (int, error) {
	credentials, err := unix.GetsockoptXucred(descriptor, unix.SOL_LOCAL, unix.LOCAL_PEERCRED)
	if err != nil {
		return 0, err
	}
	return int(credentials.Uid), nil
}
