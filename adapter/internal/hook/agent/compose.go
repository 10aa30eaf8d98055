package agent

import (
	"encoding/json"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// ToolCall is the payload for a call of one of the named agent's tools, made in cwd.
func ToolCall(name, tool string, toolInput json.RawMessage, cwd string) (hook.Payload, error) {
	event := hook.ToolCall(tool, toolInput, cwd)
	if protocol, foreign := protocolOf(name); foreign {
		return translate(name, event.WithText("hook_event_name", protocol.event))
	}
	return event, nil
}

// ShellEvent is what the named agent would send for a shell command.
func ShellEvent(name, command, cwd string) hook.Payload {
	event := hook.BashCall(command, cwd)
	if protocol, foreign := protocolOf(name); foreign {
		return event.WithText("hook_event_name", protocol.event).WithText("tool_name", protocol.shell)
	}
	return event
}

// ShellCall is ShellEvent, translated.
func ShellCall(name, command, cwd string) (hook.Payload, error) {
	event := ShellEvent(name, command, cwd)
	return ToolCall(name, event.Text("tool_name"), event.Fields["tool_input"], cwd)
}
