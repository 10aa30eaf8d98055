package policy

import (
	"encoding/json"
	"maps"
	"math/rand"
	"reflect"
	"testing"
	"testing/quick"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// Random values reach every field of the facts, so that one added later is covered too.
func TestBothShortcutsMeanWhatEncodingJSONWrites(t *testing.T) {
	payload, err := hook.ParsePayload([]byte(`{"hook_event_name": "PreToolUse", "facts": {"complete": true}, "": "", "a\"b": null,
		"plain": "é <&> ` + "\xff\xfe" + `", "escaped": "a\n\u00e9\ud800\\", "tool_input": { "n": [12345678901234567890, 1.50],
		"facts": "kept" }}`))
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewSource(1))
	for _, user := range []string{"", "plain && <b>", "\"\\\n\x00\x7f", "a\xff\xfeb", "é\u2028🙂"} {
		generated, ok := quick.Value(reflect.TypeFor[facts.Facts](), random)
		if !ok {
			t.Fatal("no facts could be generated")
		}
		described := input.Input{Payload: payload, Facts: generated.Interface().(facts.Facts)}
		described.Facts.User = user

		fields := maps.Clone(payload.Fields)
		fields["facts"], _ = json.Marshal(described.Facts)
		want, err := InputValue(hook.Payload{Fields: fields})
		if err != nil {
			t.Fatal(err)
		}
		if got, err := ConvertPayload(payload).With(described.Facts); err != nil || got.Compare(want) != 0 {
			t.Errorf("Payload.With differs with user %q: %v", user, err)
		}
		text, _ := described.JSON()
		if got, err := InputValue(json.RawMessage(text)); err != nil || got.Compare(want) != 0 {
			t.Errorf("Input.JSON differs with user %q: %v", user, err)
		}
	}
}
