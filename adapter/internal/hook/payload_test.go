package hook

import (
	"encoding/json"
	"testing"
)

func TestSalvageNamesOnlyAKnownEventAtTheTop(t *testing.T) {
	for text, want := range map[string]string{
		`{"cwd": "/", "hook_event_name": "Stop", "last`:          "Stop",
		"\ufeff" + `{"hook_event_name": "Stop", "last`:           "Stop",
		`{"tool_input": {"hook_event_name": "Stop"}, "tool_name`: PreToolUse,
		`{"hook_event_name": "Later", "more`:                     PreToolUse,
		`{"hook_event_name": "Sto`:                               PreToolUse,
		`["hook_event_name", "Stop"`:                             PreToolUse,
	} {
		if got := Salvage([]byte(text)).Event().Name; got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

// Whatever arrives, a failure has an event to take its shape from, and a gate's failure blocks.
func FuzzPayload(f *testing.F) {
	f.Add([]byte(`{"hook_event_name": "PreToolUse", "tool_input": {"command": "ls", "hook_event_name": "Stop"}}`))
	f.Add([]byte("\ufeff" + `{"cwd": null, "hook_event_name": "Stop", "stop_hook_active": tr`))
	f.Add([]byte(`{"hook_event_name": "L\u0061ter", "n": 1e999}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if salvaged := Salvage(text).Event(); !salvaged.Known() {
			t.Fatalf("salvaged the unknown event %q", salvaged.Name)
		}
		payload, err := ParsePayload(text)
		if err != nil {
			event := Salvage(text).Event()
			response := event.Respond(event.Failed(err, FailDeny))
			if blocks := response.Exit == ExitBlock; blocks != (event.Failure == Refuse) ||
				event.Name != WorktreeCreate && !json.Valid([]byte(response.Stdout)) {
				t.Fatalf("%s: %+v", event.Name, response)
			}
			return
		}
		written, err := json.Marshal(payload)
		if err != nil {
			t.Fatal(err)
		}
		again, err := ParsePayload(written)
		if err != nil || again.EventName() != payload.EventName() || len(again.Fields) != len(payload.Fields) {
			t.Fatalf("%s reads back as %+v, %v", written, again, err)
		}
		if event := payload.Event(); event.Known() && Salvage(written[:len(written)-1]).EventName() != event.Name {
			t.Fatalf("%s lost its name with its last byte", written)
		}
	})
}
