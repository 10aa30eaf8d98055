// Package socket is the conversation between a hook and the resident service, and the hook's side of it.
//
// A hook connects, sends a Request and a description of its call, and reads Replies. While a Reply
// holds a rewritten payload, the hook describes that too. Any other end makes it evaluate by itself.
package socket

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// maxFrameBytes leaves room for the facts of the largest payload.
const maxFrameBytes = 2 * hook.MaxPayloadBytes

// Request opens a conversation.
type Request struct {
	Setup Setup `json:"setup"`
	// Deadline is when the hook stops listening, and decides and logs by itself.
	Deadline time.Time `json:"deadline"`
	Headless bool      `json:"headless"`
	// Probe asks for the Status alone.
	Probe bool `json:"probe"`
}

// Reply has exactly one member set.
type Reply struct {
	Response  *hook.Response  `json:"response,omitempty"`
	Rewritten json.RawMessage `json:"rewritten,omitempty"`
	Declined  string          `json:"declined,omitempty"`
	Status    *Status         `json:"status,omitempty"`
}

// Status is what any user may know of the service.
type Status struct {
	// LastDecision is zero until the service has decided something.
	LastDecision time.Time `json:"last_decision"`
}

// Description is a call's input, and why its facts could not all be stated.
type Description struct {
	Input input.Input
	Err   error
}

// Conn carries frames: a length in four bytes, then that many bytes.
type Conn struct {
	*net.UnixConn

	// Admit, when set, is given each frame's size before memory is spent on it.
	Admit func(size int) error
}

// Send writes a Request or a Reply.
func (c Conn) Send(message any) error {
	text, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return c.write(text)
}

// Receive reads a Request or a Reply.
func (c Conn) Receive(message any) error {
	text, err := c.read()
	if err != nil {
		return err
	}
	return json.Unmarshal(text, message)
}

func (c Conn) sendDescription(described Description) error {
	text, err := described.Input.MarshalJSON()
	if err != nil {
		return err
	}
	var problem []byte
	if described.Err != nil {
		problem = []byte(described.Err.Error())
	}
	return c.write(problem, text)
}

// Redescribe has the hook describe a rewritten call, whose paths are on the hook's disk.
func (c Conn) Redescribe(payload hook.Payload) (Description, error) {
	text, err := payload.MarshalJSON()
	if err == nil {
		err = c.Send(Reply{Rewritten: text})
	}
	if err != nil {
		return Description{}, err
	}
	return c.ReceiveDescription()
}

// ReceiveDescription reads the hook's description of its call.
func (c Conn) ReceiveDescription() (Description, error) {
	var described Description
	problem, err := c.read()
	if err != nil {
		return described, err
	}
	if len(problem) > 0 {
		described.Err = errors.New(string(problem))
	}
	text, err := c.read()
	if err == nil {
		err = described.Input.UnmarshalJSON(text)
	}
	return described, err
}

func (c Conn) write(frames ...[]byte) error {
	var buffers net.Buffers
	for _, frame := range frames {
		buffers = append(buffers, binary.BigEndian.AppendUint32(nil, uint32(len(frame))), frame)
	}
	_, err := buffers.WriteTo(c.UnixConn)
	return err
}

func (c Conn) read() ([]byte, error) {
	var header [4]byte
	if _, err := io.ReadFull(c, header[:]); err != nil {
		return nil, err
	}
	size := binary.BigEndian.Uint32(header[:])
	if size > maxFrameBytes {
		return nil, fmt.Errorf("a message is over the limit of %d MiB", maxFrameBytes>>20)
	}
	if c.Admit != nil {
		if err := c.Admit(int(size)); err != nil {
			return nil, err
		}
	}
	frame := make([]byte, size)
	_, err := io.ReadFull(c, frame)
	return frame, err
}
