package test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

type toolCall struct {
	Tool  string         `json:"tool_name"`
	Input map[string]any `json:"tool_input"`
}

func shellCall(command string) toolCall { return toolCall{"Bash", map[string]any{"command": command}} }

// chat plays Claude Code's part in one session: it numbers the calls, and keeps the transcript.
type chat struct {
	*machine

	id string
	// hook is the program and its arguments.
	hook  []string
	calls int
}

type answer struct {
	verdict, reason string
	exit            int
}

func (m *machine) chat(id string, flags ...string) *chat {
	return &chat{machine: m, id: id, hook: append([]string{"regohook", "hook"}, flags...)}
}

func (m *machine) check(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

func (c *chat) transcript() string {
	return filepath.Join(c.home, ".claude", "projects", "project", c.id+".jsonl")
}

func (c *chat) event(call toolCall) string {
	text, err := json.Marshal(map[string]any{
		"hook_event_name": "PreToolUse", "session_id": c.id, "transcript_path": c.transcript(), "cwd": c.project,
		"tool_name": call.Tool, "tool_input": call.Input, "tool_use_id": fmt.Sprint("toolu_", c.id, c.calls),
	})
	c.check(err)
	return string(text)
}

// send makes the next call.
func (c *chat) send(call toolCall) answer {
	c.t.Helper()
	c.calls++
	return c.resend(call)
}

// resend is a managed hook's second pass over the last call.
func (c *chat) resend(call toolCall) answer {
	c.t.Helper()
	return c.answerOf(c.run(c.event(call), c.hook[0], c.hook[1:]...))
}

func (c *chat) answerOf(got result) answer {
	c.t.Helper()
	var response struct {
		HookSpecificOutput struct{ PermissionDecision, PermissionDecisionReason string }
	}
	c.check(json.Unmarshal([]byte(cmp.Or(got.stdout, "{}")), &response))
	return answer{response.HookSpecificOutput.PermissionDecision, response.HookSpecificOutput.PermissionDecisionReason, got.exit}
}

// want makes the next call, a shell command, and checks its verdict.
func (c *chat) want(verdict, command string) answer {
	c.t.Helper()
	got := c.send(shellCall(command))
	if got.verdict != verdict {
		c.t.Fatalf("call %d, %s: want %q, got %+v", c.calls, command, verdict, got)
	}
	return got
}

// end puts the last call's result in the transcript.
func (c *chat) end(output string, failed bool) {
	c.t.Helper()
	c.check(os.MkdirAll(filepath.Dir(c.transcript()), 0o755))
	file, err := os.OpenFile(c.transcript(), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	c.check(err)
	defer file.Close()
	c.check(json.NewEncoder(file).Encode(map[string]any{"type": "user", "message": map[string]any{"content": []map[string]any{
		{"type": "tool_result", "tool_use_id": fmt.Sprint("toolu_", c.id, c.calls), "content": output, "is_error": failed},
	}}}))
}
