// Package socket is the conversation between a hook and the resident service, and the hook's side of it.
//
// A hook connects, sends a request, its payload and a description of it, and reads replies.
// While a reply holds a rewritten payload, the hook describes that too. Any other end makes it
// evaluate by itself.
//
// A hook lives for milliseconds, so this package does without net, and without JSON of its own:
// facts sent as JSON cost regohook-client a tenth more time, which takes it past its target.
package socket

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"syscall"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// maxMessageBytes leaves room for the facts of the largest payload.
const maxMessageBytes = 2 * hook.MaxPayloadBytes

const lengthBytes = 4

var errMalformed = errors.New("a message is not of this protocol")

// Stream is one end of a Unix socket.
type Stream interface {
	io.ReadWriteCloser
	syscall.Conn
}

// Conn carries messages. A message is a list of fields, and the whole and each field follow their lengths.
type Conn struct {
	Stream

	// Admit, when set, is given each message's size before memory is spent on it.
	Admit func(size int) error
}

func (c Conn) send(fields ...string) error {
	size := 0
	for _, field := range fields {
		size += lengthBytes + len(field)
	}
	message := binary.BigEndian.AppendUint32(make([]byte, 0, lengthBytes+size), uint32(size))
	for _, field := range fields {
		message = append(binary.BigEndian.AppendUint32(message, uint32(len(field))), field...)
	}
	_, err := c.Write(message)
	return err
}

// receive reads a message, which must have count fields.
func (c Conn) receive(count int) ([][]byte, error) {
	message, err := c.readMessage()
	if err != nil {
		return nil, err
	}
	fields := make([][]byte, count)
	for i := range fields {
		if fields[i], message, err = cutField(message); err != nil {
			return nil, err
		}
	}
	if len(message) > 0 {
		return nil, errMalformed
	}
	return fields, nil
}

func cutField(message []byte) (field, rest []byte, err error) {
	if len(message) < lengthBytes {
		return nil, nil, errMalformed
	}
	size, rest := binary.BigEndian.Uint32(message), message[lengthBytes:]
	if size > uint32(len(rest)) {
		return nil, nil, errMalformed
	}
	return rest[:size:size], rest[size:], nil
}

func cutPair(message []byte) (first, second, rest []byte, err error) {
	if first, rest, err = cutField(message); err == nil {
		second, rest, err = cutField(rest)
	}
	return first, second, rest, err
}

func (c Conn) readMessage() ([]byte, error) {
	var length [lengthBytes]byte
	if _, err := io.ReadFull(c, length[:]); err != nil {
		return nil, err
	}
	size := binary.BigEndian.Uint32(length[:])
	if size > maxMessageBytes {
		return nil, fmt.Errorf("a message is over the limit of %d MiB", maxMessageBytes>>20)
	}
	if c.Admit != nil {
		if err := c.Admit(int(size)); err != nil {
			return nil, err
		}
	}
	message := make([]byte, size)
	_, err := io.ReadFull(c, message)
	return message, err
}
