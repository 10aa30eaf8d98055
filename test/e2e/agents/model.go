//go:build e2e

package agents

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
)

type object = map[string]any

// Call is one tool call that the model makes. Run fills in its Result.
type Call struct {
	Tool string
	// Namespace is where Codex has put an MCP server's tools.
	Namespace string
	// Input holds the parameters, and Text is all the input of a tool that has none, as apply_patch.
	Input object
	Text  string
	// Before runs just before the model makes the call, on the server's goroutine.
	Before func()

	// Result is the JSON of what came back to the model.
	Result string
}

// model plays a script, a call to a turn, in the API that the request's path names.
type model struct {
	script []*Call

	mutex sync.Mutex
	made  int
}

// request has the members of both APIs.
type request struct {
	Tools    []json.RawMessage
	Input    []struct{ Output json.RawMessage }
	Contents []struct {
		Parts []struct{ FunctionResponse json.RawMessage }
	}
}

func (r request) lastResult() (result json.RawMessage) {
	for _, item := range r.Input {
		if item.Output != nil {
			result = item.Output
		}
	}
	for _, content := range r.Contents {
		for _, part := range content.Parts {
			if part.FunctionResponse != nil {
				result = part.FunctionResponse
			}
		}
	}
	return result
}

// next records the last call's result, and returns the call to make and its id. No call ends the turn.
func (m *model) next(asked request) (*Call, string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if len(asked.Tools) == 0 || m.made > len(m.script) { // The client wants a title or a summary.
		return nil, ""
	}
	if m.made > 0 {
		m.script[m.made-1].Result = string(asked.lastResult())
	}
	if m.made++; m.made > len(m.script) {
		return nil, ""
	}
	call := m.script[m.made-1]
	if call.Before != nil {
		call.Before()
	}
	return call, fmt.Sprint("call_", m.made)
}

func (m *model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var asked request
	if err := json.NewDecoder(r.Body).Decode(&asked); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	call, id := m.next(asked)
	switch {
	case strings.HasSuffix(r.URL.Path, "/responses"):
		stream(w, responsesEvents(call, id)...)
	case r.URL.Query().Get("alt") == "sse":
		stream(w, geminiChunk(call))
	default:
		_, _ = io.WriteString(w, encode(geminiChunk(call)))
	}
}

func stream(w http.ResponseWriter, events ...object) {
	w.Header().Set("Content-Type", "text/event-stream")
	for _, event := range events {
		fmt.Fprintf(w, "data: %s\n\n", encode(event))
	}
}

// responsesEvents is a turn in OpenAI's Responses API.
func responsesEvents(call *Call, id string) []object {
	var item object
	switch {
	case call == nil:
		item = object{"type": "message", "id": "end", "role": "assistant", "content": []object{{"type": "output_text", "text": "Done."}}}
	case call.Text != "":
		item = object{"type": "custom_tool_call", "id": id, "call_id": id, "name": call.Tool, "input": call.Text}
	default:
		item = object{"type": "function_call", "id": id, "call_id": id, "name": call.Tool, "arguments": encode(call.Input)}
		if call.Namespace != "" {
			item["namespace"] = call.Namespace
		}
	}
	usage := object{"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}
	return []object{
		{"type": "response.created", "response": object{"id": "turn"}},
		{"type": "response.output_item.done", "output_index": 0, "item": item},
		{"type": "response.completed", "response": object{"id": "turn", "status": "completed", "output": []object{item}, "usage": usage}},
	}
}

func geminiChunk(call *Call) object {
	part := object{"text": "Done."}
	if call != nil {
		part = object{"functionCall": object{"name": call.Tool, "args": call.Input}}
	}
	return object{"candidates": []object{{"content": object{"role": "model", "parts": []object{part}}, "finishReason": "STOP"}}}
}

func encode(value object) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}
