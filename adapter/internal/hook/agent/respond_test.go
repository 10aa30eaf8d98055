package agent

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/hook"
)

func TestEachAgentGetsOnlyWhatItObeys(t *testing.T) {
	rewrite := map[string]json.RawMessage{hook.UpdatedInput: json.RawMessage(`{"command":"new"}`)}
	answers := []hook.Answer{
		{}, {Verdict: hook.Deny, Reason: "R"}, {Verdict: hook.Ask, Reason: "R"}, {Verdict: hook.Allow, Reason: "R"},
		{Fields: rewrite}, {Verdict: hook.Ask, Reason: "R", Fields: rewrite},
	}
	const (
		codexDeny   = `{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"R`
		geminiDeny  = `{"decision":"deny","reason":"R`
		copilotDeny = `{"permissionDecision":"deny","permissionDecisionReason":"R`
		unasked     = `\nThis agent cannot ask`
		rewritten   = `{"command":"new","own":1}`
	)
	// Each is the start of the response to the answer in the same place.
	for name, wants := range map[string][]string{
		Codex: {
			"", codexDeny + `"`, codexDeny + unasked, "",
			`{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":` + rewritten, codexDeny + unasked,
		},
		Gemini: {
			"", geminiDeny + `"`, geminiDeny + unasked, "",
			`{"hookSpecificOutput":{"hookEventName":"BeforeTool","tool_input":` + rewritten, geminiDeny + unasked,
		},
		Copilot: {
			"", copilotDeny + `"`, `{"permissionDecision":"ask"`, `{"permissionDecision":"allow"`, `{"modifiedArgs":` + rewritten, copilotDeny + unasked,
		},
		Cursor: {"", `{"agent_message":"R","permission":"deny","user_message":"R"}`, `{"agent_message":"R` + unasked, ""},
	} {
		sender := &hook.Sender{Name: name, Input: json.RawMessage(`{"command":"old","own":1}`)}
		for i, want := range wants {
			got := Respond(sender, hook.Lookup(hook.PreToolUse), answers[i])
			if !strings.HasPrefix(got.Stdout, want) || want == "" && got.Stdout != "" || got.Exit != 0 {
				t.Errorf("%s, %+v: got %+v, want %s", name, answers[i], got, want)
			}
		}
	}
}
