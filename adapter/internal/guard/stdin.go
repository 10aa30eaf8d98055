package guard

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"sync"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// readPayload reads the event. With an error it returns what can be told of the event's name.
func readPayload(ctx context.Context, stdin io.Reader) (hook.Payload, []byte, error) {
	var received sharedBuffer
	_, err := Await(ctx, func() (int64, error) {
		return io.Copy(&received, io.LimitReader(stdin, hook.MaxPayloadBytes+1))
	})
	text := received.bytes()
	if err != nil {
		return hook.Salvage(text), text, fmt.Errorf("stdin did not close: %w", err)
	}
	payload, err := hook.ParsePayload(text)
	if err != nil {
		return hook.Salvage(text), text, err
	}
	return payload, text, nil
}

// sharedBuffer can be read while a writer that was given up on still holds it.
type sharedBuffer struct {
	mutex  sync.Mutex
	buffer bytes.Buffer
}

func (b *sharedBuffer) Write(data []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.buffer.Write(data)
}

func (b *sharedBuffer) bytes() []byte {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.buffer.Bytes()
}
