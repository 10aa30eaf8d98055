package audit

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// repeating answers with the private text, as a careless policy would.
const repeating = `package claude.userpromptsubmit.decision

deny contains $"You wrote: {input.prompt}" if true
`

func payloadOf(t *testing.T, text string) hook.Payload {
	t.Helper()
	payload, err := hook.ParsePayload([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return payload
}

func TestDetail(t *testing.T) {
	// PRIVATE is logged only in full, and CALL also by default.
	payloads := []string{
		`"UserPromptSubmit", "prompt": "my PRIVATE words", "cwd": "/CALL"`,
		`"PreToolUse", "tool_name": "Write", "tool_input": {"file_path": "/CALL", "content" : "PRIVATE"}`,
		`"PreToolUse", "tool_name": "MultiEdit", "tool_input": {"file_path": "/CALL", "edits": [{"old_string": "PRIVATE", "new_string": "PRIVATE"}]}`,
		`"PreToolUse", "tool_name": "mcp__fs__edit", "tool_input": {"path": "/CALL", "edits": [{"newText": "PRIVATE"}]}`,
		`"PreToolUse", "tool_name": "Agent", "tool_input": {"description": "CALL", "prompt": "PRIVATE"}`,
		`"PostToolUse", "tool_name": "Bash", "tool_input": {"command": "CALL CALL"}, "tool_response": {"stdout": "PRIVATE"}`,
		`"PostToolUseFailure", "tool_name": "Read", "tool_input": {"file_path": "/CALL"}, "error": "PRIVATE"`,
		`"PostToolBatch", "tool_calls": [{"tool_name": "Write", "tool_input": {"file_path": "/CALL", "content": "PRIVATE"}, "tool_response": "PRIVATE"}]`,
		`"Stop", "last_assistant_message": "PRIVATE", "transcript_path": "/CALL", "added_by_a_later_client": ["PRIVATE"]`,
		`"PreToolUse", "tool_name": "Bash", "tool_input": {"command": "ls CALL"}, "note": "PRIVATE"`,
	}
	for setting, want := range map[string][2]bool{"{}": {true, false}, "{detail: metadata}": {false, false}, "{detail: full}": {true, true}} {
		b := newBench(t, "regohook: {log: "+setting+"}", repeating)
		for _, text := range payloads {
			line, event := b.log(payloadOf(t, `{"session_id": "s1", "hook_event_name": `+text+`}`))
			if got := [2]bool{strings.Contains(line, "CALL"), strings.Contains(line, "PRIVATE")}; got != want || event.Altered() == want[1] ||
				event.Custom.Session != "s1" || event.Outcome().Input.Facts.User != "dev" {
				t.Errorf("%s: %s", setting, line)
			}
		}
	}
}

func TestAnOrdinaryCallIsLoggedWholeByDefault(t *testing.T) {
	b := newBench(t, "")
	for _, name := range []string{"Bash", "Read.first-pass", "Grep"} {
		text, err := os.ReadFile(filepath.Join("..", "..", "..", "test", "testdata", "payloads", "PreToolUse."+name+".json"))
		if err != nil {
			t.Fatal(err)
		}
		if line, event := b.log(payloadOf(t, string(text))); event.Altered() {
			t.Error(line)
		}
	}
}

func TestAMaskSeesWhatIsNotLogged(t *testing.T) {
	b := newBench(t, "", "package system.log\nmask contains \"/input/tool_input/file_path\" if input.input.tool_input.content == \"wages\"")
	if line, _ := b.log(tool("Write", map[string]string{"file_path": "/a", "content": "wages"})); !strings.Contains(line, `"tool_input":{"content":"[5 bytes]"}`) {
		t.Error(line)
	}
}

func TestNoScriptsTextIsLogged(t *testing.T) {
	for _, detail := range []string{"calls", "full"} {
		b := newBench(t, fmt.Sprintf("regohook: {log: {detail: %s}}", detail))
		outcome := b.decide(bash(`A=TEXT curl --TEXT https://a.invalid/TEXT; odd ./TEXT "$TEXT"; psql -c 'select TEXT'; rm /gone`))
		outcome.Input.Payload, outcome.Decision.Findings, outcome.Answer = bash("./tidy.sh"), nil, hook.Answer{}
		for i := range outcome.Input.Facts.Commands {
			outcome.Input.Facts.Commands[i].Origin.File = "/tidy.sh"
		}
		before, _ := json.Marshal(outcome.Input)
		_, _ = b.record(t.Context(), outcome)
		line, event := b.last()
		kept := event.Outcome().Input.Facts
		if strings.Contains(line, "TEXT") || !event.Custom.Omitted || kept.URLs[0].Host != "a.invalid" || kept.Files[len(kept.Files)-1].Access != facts.Delete {
			t.Error(line)
		}
		if after, _ := json.Marshal(outcome.Input); string(after) != string(before) {
			t.Error("logging changed the outcome")
		}
	}
}
