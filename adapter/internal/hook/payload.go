// Package hook is Claude Code's hook protocol: the events, what they send and what they obey.
package hook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
)

// MaxPayloadBytes bounds one event, well above the largest real Write.
const MaxPayloadBytes = 16 << 20

// Payload is one event as the client sent it.
type Payload struct {
	// Fields holds every top-level member, known or not, as it was written.
	Fields map[string]json.RawMessage
}

// ReadPayload reads one event, up to the end of r.
func ReadPayload(r io.Reader) (Payload, error) {
	text, err := io.ReadAll(io.LimitReader(r, MaxPayloadBytes+1))
	if err != nil {
		return Payload{}, fmt.Errorf("read the event: %w", err)
	}
	return ParsePayload(text)
}

// ParsePayload decodes one event. It must be a JSON object that names its event.
func ParsePayload(text []byte) (Payload, error) {
	if len(text) > MaxPayloadBytes {
		return Payload{}, fmt.Errorf("the event is over the limit of %d MiB: split the call into smaller ones", MaxPayloadBytes>>20)
	}
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	if len(bytes.TrimSpace(text)) == 0 {
		return Payload{}, errors.New("the event is empty: expected Claude Code's hook JSON")
	}
	var payload Payload
	if err := json.Unmarshal(text, &payload.Fields); err != nil {
		return Payload{}, fmt.Errorf("the event is not one JSON object in UTF-8: %w", err)
	}
	if payload.EventName() == "" {
		return Payload{}, errors.New("the event has no hook_event_name")
	}
	return payload, nil
}

// EventName is the payload's hook_event_name.
func (p Payload) EventName() string { return p.Text("hook_event_name") }

// Text returns a top-level string, or "" when it is absent or of another type.
func (p Payload) Text(field string) string {
	var text string
	if json.Unmarshal(p.Fields[field], &text) != nil {
		return ""
	}
	return text
}

// With returns a copy of the payload in which one member is replaced.
func (p Payload) With(field string, value json.RawMessage) Payload {
	fields := maps.Clone(p.Fields)
	fields[field] = value
	return Payload{Fields: fields}
}

// MarshalJSON writes the payload as the client would.
func (p Payload) MarshalJSON() ([]byte, error) { return json.Marshal(p.Fields) }
