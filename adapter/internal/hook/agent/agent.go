// Package agent translates between other coding agents' hook protocols and Claude Code's, which is
// the only one that the rest of regohook knows. Each agent has a file.
package agent

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// The agents.
const (
	Claude  = "claude"
	Codex   = "codex"
	Gemini  = "gemini"
	Copilot = "copilot"
	Cursor  = "cursor"
)

// Names lists the agents.
func Names() []string { return []string{Claude, Codex, Gemini, Copilot, Cursor} }

// Named returns the agent that a word names, in any letter case.
func Named(word string) (string, error) {
	if name := strings.ToLower(word); slices.Contains(Names(), name) {
		return name, nil
	}
	return "", fmt.Errorf("the agents are %s", strings.Join(Names(), ", "))
}

// protocol is one agent's way of calling a hook.
type protocol struct {
	// event and shell are the agent's names for PreToolUse and Bash.
	event, shell string
	// asks is true when a hook can raise the agent's prompt or skip it, and rewrites when it can replace a shell command.
	asks, rewrites bool
	// read puts the event in Claude Code's terms, all but its tool call.
	read func(*call)
	// tools returns the Claude Code calls that do what the agent's does, or nil if it is to stay as it is.
	tools func(*call) ([]hook.Part, error)
	// reply is the JSON for a verdict or a rewritten input, or nil for silence.
	reply func(verdict hook.Verdict, reason string, rewritten json.RawMessage) document
}

// document is a JSON object that is being written.
type document map[string]any

func protocolOf(name string) (protocol, bool) {
	switch name {
	case Codex:
		return protocol{event: hook.PreToolUse, shell: "Bash", rewrites: true, read: readCodex, tools: codexTools, reply: codexReply}, true
	case Gemini:
		return protocol{event: geminiEvent, shell: geminiShell, rewrites: true, read: readGemini, tools: geminiTools, reply: geminiReply}, true
	case Copilot:
		return protocol{event: hook.PreToolUse, shell: "bash", asks: true, rewrites: true, read: readCopilot, tools: copilotTools, reply: copilotReply}, true
	case Cursor:
		return protocol{event: "preToolUse", shell: "Shell", read: readCursor, tools: cursorTools, reply: cursorReply}, true
	}
	return protocol{}, false
}

// encode is for values that were decoded from JSON or made of strings, which always marshal.
func encode[T any](value T) json.RawMessage {
	text, _ := json.Marshal(value)
	return text
}

// objectOf returns the members of a JSON object. Any other value has none.
func objectOf(value json.RawMessage) (object hook.Payload) {
	_ = json.Unmarshal(value, &object.Fields)
	return object
}
