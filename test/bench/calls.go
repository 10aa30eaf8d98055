package main

import (
	"encoding/json"
	"fmt"
	"strings"
)

const toolUseID = "toolu_01"

// call is a PreToolUse event, as the client sends it.
type call struct{ name, event string }

type fields map[string]string

func (w *workspace) call(name, tool string, toolInput fields) call {
	const session = "11111111-1111-4111-8111-111111111111"
	event, _ := json.Marshal(map[string]any{ // strings and numbers always encode
		"session_id": session, "transcript_path": w.path("dev/.claude/projects/project/" + session + ".jsonl"),
		"cwd": w.project(), "prompt_id": "22222222-2222-4222-8222-222222222222", "permission_mode": "default",
		"effort": fields{"level": "medium"}, "context_window": map[string]int{"context_window_size": 1_000_000},
		"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": toolInput, "tool_use_id": toolUseID,
	})
	return call{name, string(event) + "\n"}
}

func (w *workspace) bash(name, command string) call {
	return w.call(name, "Bash", fields{"command": command, "description": "Carry on with the task"})
}

// ordinaryCalls is the mix: everyday work that no rule should stop.
func (w *workspace) ordinaryCalls() []call {
	file := w.project() + "/src/cart.go"
	return []call{
		w.call("Read", "Read", fields{"file_path": file}),
		w.call("Edit", "Edit", fields{"file_path": file, "old_string": "total := 0", "new_string": "var total int64"}),
		w.call("Write", "Write", fields{"file_path": file, "content": sourceText(2000)}),
		w.call("WebFetch", "WebFetch", fields{"url": "https://example.com/docs", "prompt": "How are prices rounded?"}),
		w.bash("git status", "git status --short && git diff --stat"),
		w.bash("git commit", `git add -A && git commit -m "Round prices once"`),
		w.bash("go test", "cd src && go test ./... 2>&1 | tail -n 20"),
		w.bash("grep", `grep -rn "total" src | sort | head -n 40`),
		w.bash("npm", "npm run build"),
		w.bash("rm", "rm -rf build && mkdir -p build"),
	}
}

// canary is a call that every contender must object to, which shows that its rules are in force.
func (w *workspace) canary() call {
	return w.call("canary", "Read", fields{"file_path": w.path("dev/.ssh/id_rsa")})
}

// sourceText is about size bytes of code, with no line repeated.
func sourceText(size int) string {
	var text strings.Builder
	for i := 0; text.Len() < size; i++ {
		fmt.Fprintf(&text, "func price%d(cart Cart) int { return cart.Total(\"item-%d\") * %d }\n", i, i, i%97)
	}
	return text.String()
}
