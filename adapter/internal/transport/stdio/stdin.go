package stdio

import (
	"bytes"
	"fmt"
	"io"
	"sync"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// sharedBuffer can be read while a writer that was given up on still holds it.
type sharedBuffer struct {
	mutex  sync.Mutex
	buffer bytes.Buffer
}

// fill reads to the end, or to just past the limit of a payload.
func (b *sharedBuffer) fill(stdin io.Reader) error {
	if _, err := io.Copy(b, io.LimitReader(stdin, hook.MaxPayloadBytes+1)); err != nil {
		return fmt.Errorf("read the event: %w", err)
	}
	return nil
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
