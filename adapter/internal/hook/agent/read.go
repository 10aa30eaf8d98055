package agent

import (
	"cmp"
	"fmt"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// Read decodes an event, which a read error may have cut short, as the named agent's. Without a
// name the sender is recognised. With an error, the payload still says how to refuse.
func Read(name string, text []byte, readErr error) (hook.Payload, error) {
	event, err := hook.ParseObject(text)
	if err = cmp.Or(readErr, err); err == nil && (name == "" || name == Claude) {
		name = recognise(event)
	}
	switch _, foreign := protocolOf(name); {
	case foreign && err == nil:
		return translate(name, event)
	case foreign:
		return hook.Payload{Sender: &hook.Sender{Name: name}}, err
	}
	if err = cmp.Or(err, event.CheckName()); err != nil {
		return hook.Salvage(text), err
	}
	return onlyClaude(event)
}

// ReadClaude is Read for an event from another machine. It refuses any other agent's, since a
// translation looks at that agent's files.
func ReadClaude(text []byte, readErr error) (hook.Payload, error) {
	event, err := hook.ReadPayload(text, readErr)
	if err != nil {
		return event, err
	}
	if name := recognise(event); name != Claude {
		return hook.Payload{}, fmt.Errorf("%s needs a command hook: run `regohook install --agent %[1]s`", name)
	}
	return onlyClaude(event)
}

// recognise tells the sender by members that Claude Code does not send.
func recognise(event hook.Payload) string {
	has := func(member string) bool { return event.Fields[member] != nil }
	switch {
	case has("cursor_version") || has("workspace_roots") && has("conversation_id"):
		return Cursor
	case has("timestamp") && event.EventName() == geminiEvent:
		return Gemini
	case has("toolName") || has("timestamp") && !has("transcript_path"):
		return Copilot
	case has("turn_id") && has("model") && has("tool_name") && !has("prompt_id"):
		return Codex
	}
	return Claude
}

// onlyClaude tells an event that a newer Claude Code has added, which may pass, from an unknown
// agent's. Claude Code's names start with a capital, and its calls come with a permission mode.
func onlyClaude(event hook.Payload) (hook.Payload, error) {
	has := func(member string) bool { return event.Fields[member] != nil }
	name, isCall := event.EventName(), has("tool_name") || has("tool_input") || has("command")
	if !event.Event().Known() && (name[0] < 'A' || name[0] > 'Z' || isCall && !has("permission_mode")) {
		return hook.Payload{}, fmt.Errorf("the event %.60q is in no protocol that regohook knows", name)
	}
	return event, nil
}
