//go:build e2e

package claude

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
)

// Input is a tool's input.
type Input map[string]any

// Call is one tool call that the model makes. Run fills in what came back.
type Call struct {
	Tool  string
	Input Input
	// Subagent holds the calls of the agent that this call starts.
	Subagent []*Call
	// Beside holds more calls for the same turn.
	Beside []*Call
	// Before runs just before the model makes the call, on the server's goroutine.
	Before func()

	// Answered is true once the model has received a result, of any kind.
	Answered bool
	// Failed is true when that result was an error, as it is for a denial.
	Failed bool
	Result string
	// Context is the other text that reached the model with the result.
	Context string

	id string
}

// Bash is a call of the Bash tool.
func Bash(command string) *Call { return &Call{Tool: "Bash", Input: Input{"command": command}} }

// Write is a call of the Write tool.
func Write(path, content string) *Call {
	return &Call{Tool: "Write", Input: Input{"file_path": path, "content": content}}
}

// Agent starts a subagent, which makes the given calls. The prompt must be unique in the session.
func Agent(prompt string, calls ...*Call) *Call {
	return &Call{Tool: "Agent", Subagent: calls, Input: Input{
		"description": "scripted", "prompt": prompt, "subagent_type": "general-purpose", "run_in_background": false,
	}}
}

// model is a Messages API server that plays a script.
type model struct {
	script []*Call

	mutex sync.Mutex
	made  []*Call
	turns []string
}

func (m *model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var asked request
	if r.URL.Path != "/v1/messages" {
		http.NotFound(w, r)
	} else if err := json.NewDecoder(r.Body).Decode(&asked); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	} else {
		asked.answer(w, m.next(asked))
	}
}

// next records what the request brings, and returns the calls to make: none ends the turn.
func (m *model) next(asked request) []*Call {
	if len(asked.Tools) == 0 {
		return nil // The client wants a title or a summary.
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	news := asked.news()
	m.turns = append(m.turns, news.text())
	for _, result := range news {
		for _, call := range m.made {
			if call.id == result.ToolUseID {
				call.Answered, call.Failed = true, result.IsError
				call.Result, call.Context = result.Content.text(), news.text()
			}
		}
	}
	script := m.scriptFor(asked)
	waiting := slices.IndexFunc(script, func(call *Call) bool { return call.id == "" })
	if waiting < 0 {
		return nil
	}
	calls := append([]*Call{script[waiting]}, script[waiting].Beside...)
	for _, call := range calls {
		call.id = fmt.Sprintf("toolu_%02d_%02d", len(asked.Messages), len(m.made)) // a resumed session repeats none
		m.made = append(m.made, call)
		if call.Before != nil {
			call.Before()
		}
	}
	return calls
}

// scriptFor tells a subagent's conversation from the main one by the prompt that opens it.
func (m *model) scriptFor(asked request) []*Call {
	for _, call := range m.made {
		prompt, _ := call.Input["prompt"].(string)
		if call.Tool == "Agent" && strings.Contains(asked.Messages[0].Content.text(), prompt) {
			return call.Subagent
		}
	}
	return m.script
}
