//go:build !linux && !darwin

package socket

import "errors"

func peerUID(int) (int, error) {
	return 0, errors.New("this system does not tell who is at the other end of a socket")
}
