//go:build e2e

package claude

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
)

// request is the part of a Messages API request that the script needs.
type request struct {
	Model    string
	Stream   bool
	Tools    []json.RawMessage
	Messages []struct {
		Role    string
		Content content
	}
}

type block struct {
	Text      string
	ToolUseID string `json:"tool_use_id"`
	IsError   bool   `json:"is_error"`
	Content   content
}

// content is a list of blocks, which the API also accepts as one string.
type content []block

func (c *content) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		*c = make(content, 1)
		return json.Unmarshal(text, &(*c)[0].Text)
	}
	return json.Unmarshal(text, (*[]block)(c))
}

func (c content) text() string {
	var texts []string
	for _, block := range c {
		if block.Text != "" {
			texts = append(texts, block.Text)
		}
	}
	return strings.Join(texts, "\n")
}

// news is all that the client has added since the model last spoke.
func (r request) news() content {
	var news content
	for _, message := range r.Messages {
		news = append(news, message.Content...)
		if message.Role == "assistant" {
			news = nil
		}
	}
	return news
}

type object = map[string]any

// part is one block of the model's message: whole, and as the delta that streams it.
type part struct{ whole, empty, delta object }

func parts(calls []*Call) (said []part, stopReason string) {
	if len(calls) == 0 {
		const text = "Finished."
		return []part{{
			whole: object{"type": "text", "text": text},
			empty: object{"type": "text", "text": ""},
			delta: object{"type": "text_delta", "text": text},
		}}, "end_turn"
	}
	for _, call := range calls {
		said = append(said, part{
			whole: object{"type": "tool_use", "id": call.id, "name": call.Tool, "input": call.Input},
			empty: object{"type": "tool_use", "id": call.id, "name": call.Tool, "input": object{}},
			delta: object{"type": "input_json_delta", "partial_json": encode(call.Input)},
		})
	}
	return said, "tool_use"
}

// answer sends a message that makes the calls, or that ends the turn when there are none.
func (r request) answer(w http.ResponseWriter, calls []*Call) {
	said, stop := parts(calls)
	usage := object{"input_tokens": 1, "output_tokens": 1}
	message := object{"type": "message", "id": "msg_" + rand.Text(), "role": "assistant", "model": r.Model, "usage": usage}
	if !r.Stream {
		var whole []object
		for _, part := range said {
			whole = append(whole, part.whole)
		}
		message["content"], message["stop_reason"] = whole, stop
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprint(w, encode(message))
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	send := func(kind string, event object) {
		event["type"] = kind
		fmt.Fprintf(w, "event: %s\ndata: %s\n\n", kind, encode(event))
	}
	message["content"] = []object{}
	send("message_start", object{"message": message})
	for index, part := range said {
		send("content_block_start", object{"index": index, "content_block": part.empty})
		send("content_block_delta", object{"index": index, "delta": part.delta})
		send("content_block_stop", object{"index": index})
	}
	send("message_delta", object{"delta": object{"stop_reason": stop}, "usage": usage})
	send("message_stop", object{})
}

// encode is for the tests' own literals, where a failure is a mistake in the test.
func encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}
