// Package hook is Claude Code's hook protocol: the events, what they send and what they obey.
package hook

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
)

// MaxPayloadBytes bounds one event, well above the largest real Write.
const MaxPayloadBytes = 16 << 20

// Payload is one event as Claude Code sent it.
type Payload struct {
	// Fields holds every top-level member, known or not, as it was written.
	Fields map[string]json.RawMessage
	// Sender is nil for Claude Code. Another agent's Fields are a translation.
	Sender *Sender
}

// ParsePayload decodes one event. It must be a JSON object that names its event.
func ParsePayload(text []byte) (Payload, error) {
	payload, err := ParseObject(text)
	if err = cmp.Or(err, payload.CheckName()); err != nil {
		return Payload{}, err
	}
	return payload, nil
}

// ParseObject decodes an event in any agent's protocol.
func ParseObject(text []byte) (Payload, error) {
	if len(text) > MaxPayloadBytes {
		return Payload{}, fmt.Errorf("the event is over the limit of %d MiB: split the call into smaller ones", MaxPayloadBytes>>20)
	}
	text = withoutBOM(text)
	if len(bytes.TrimSpace(text)) == 0 {
		return Payload{}, errors.New("the event is empty: expected Claude Code's hook JSON")
	}
	var payload Payload
	if err := json.Unmarshal(text, &payload.Fields); err != nil {
		return Payload{}, fmt.Errorf("the event is not one JSON object in UTF-8: %w", err)
	}
	return payload, nil
}

// CheckName fails unless the payload names its event as Claude Code would.
func (p Payload) CheckName() error {
	name := p.EventName()
	if strings.TrimSpace(name) == "" {
		return errors.New("the event has no hook_event_name")
	}
	for _, event := range Events() {
		if name != event.Name && strings.EqualFold(strings.TrimSpace(name), event.Name) {
			return fmt.Errorf("hook_event_name is %q: Claude Code spells it %q", name, event.Name)
		}
	}
	return nil
}

// ReadPayload is ParsePayload for text that a read error may have cut short. With an error it
// returns what Salvage does.
func ReadPayload(text []byte, readErr error) (Payload, error) {
	payload, err := ParsePayload(text)
	if err = cmp.Or(readErr, err); err != nil {
		return Salvage(text), err
	}
	return payload, nil
}

// Salvage returns what can be told of an event that is cut short or too large: its name, if
// that came before the damage and is a known one. It decides what a failure does.
func Salvage(text []byte) Payload {
	decoder := json.NewDecoder(bytes.NewReader(withoutBOM(text)))
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('{') {
		return Payload{}
	}
	for {
		var value json.RawMessage
		key, err := decoder.Token()
		if err != nil || decoder.Decode(&value) != nil {
			return Payload{}
		}
		payload := Payload{Fields: map[string]json.RawMessage{"hook_event_name": value}}
		if key == "hook_event_name" && payload.Event().Known() {
			return payload
		}
	}
}

func withoutBOM(text []byte) []byte { return bytes.TrimPrefix(text, []byte("\ufeff")) }

// Event describes the payload's event. A payload too broken to name one counts as
// PreToolUse, so that it is refused.
func (p Payload) Event() Event {
	return Lookup(cmp.Or(p.EventName(), PreToolUse))
}

// EventName is the payload's hook_event_name.
func (p Payload) EventName() string { return p.Text("hook_event_name") }

// Text returns a top-level string, or "" when it is absent or of another type.
func (p Payload) Text(field string) string {
	var text string
	if value := p.Fields[field]; value == nil || json.Unmarshal(value, &text) != nil {
		return ""
	}
	return text
}

// With returns a copy of the payload in which one member is replaced.
func (p Payload) With(field string, value json.RawMessage) Payload {
	fields := make(map[string]json.RawMessage, len(p.Fields)+1)
	maps.Copy(fields, p.Fields)
	fields[field] = value
	return Payload{Fields: fields, Sender: p.Sender}
}

// WithText is With for a string.
func (p Payload) WithText(field, text string) Payload {
	value, _ := json.Marshal(text) // a string always encodes
	return p.With(field, value)
}

// MarshalJSON writes the payload as Claude Code would.
func (p Payload) MarshalJSON() ([]byte, error) { return json.Marshal(p.Fields) }

// ToolCall is the PreToolUse payload that Claude Code would send for a call made in cwd.
func ToolCall(tool string, toolInput json.RawMessage, cwd string) Payload {
	fields := map[string]json.RawMessage{"tool_input": toolInput}
	for name, text := range map[string]string{
		"hook_event_name": PreToolUse, "tool_name": tool, "cwd": cwd, "permission_mode": "default",
		"session_id": "", "transcript_path": "", "tool_use_id": "",
	} {
		fields[name], _ = json.Marshal(text) // a string always encodes
	}
	return Payload{Fields: fields}
}

// BashCall is ToolCall for a shell command.
func BashCall(command, cwd string) Payload {
	toolInput, _ := json.Marshal(map[string]string{"command": command}) // strings always encode
	return ToolCall("Bash", toolInput, cwd)
}
