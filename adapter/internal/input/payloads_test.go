package input_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

func recordedPayloads(t *testing.T) map[string]hook.Payload {
	t.Helper()
	names, _ := filepath.Glob("../../../test/testdata/payloads/*.json")
	if len(names) == 0 {
		t.Fatal("no recorded payloads")
	}
	payloads := map[string]hook.Payload{}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if payloads[filepath.Base(name)], err = hook.ParsePayload(text); err != nil {
			t.Fatal(err)
		}
	}
	return payloads
}

func TestRecordedPayloads(t *testing.T) {
	for name, payload := range recordedPayloads(t) {
		in, err := input.Build(payload.With("facts", json.RawMessage(`{"complete":"forged"}`)), input.Env{Home: "/home/dev"})
		if invalid := strings.Contains(name, "invalid-input"); invalid != (err != nil) {
			t.Errorf("%s: error %v", name, err)
		}
		if encoded, _ := json.Marshal(in.Facts); strings.Contains(string(encoded), ":null") {
			t.Errorf("%s: a fact is null: %s", name, encoded)
		}
		encoded, err := json.Marshal(in)
		if err != nil {
			t.Fatal(err)
		}
		var decoded input.Input
		if err := json.Unmarshal(encoded, &decoded); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		sent, _ := json.Marshal(payload)
		if kept, _ := json.Marshal(decoded.Payload); string(kept) != string(sent) || !reflect.DeepEqual(decoded.Facts, in.Facts) {
			t.Errorf("%s: the input changed on its way through JSON: %s", name, encoded)
		}
	}
}

func TestBothPassesOfAManagedHookAgree(t *testing.T) {
	payloads := recordedPayloads(t)
	first, _ := input.Build(payloads["PreToolUse.Read.first-pass.json"], input.Env{Home: "/home/dev"})
	second, _ := input.Build(payloads["PreToolUse.Read.second-pass.json"], input.Env{Home: "/home/dev"})
	if len(first.Facts.Files) != 1 || !reflect.DeepEqual(first.Facts, second.Facts) {
		t.Errorf("first pass %+v, second %+v", first.Facts.Files, second.Facts.Files)
	}
}
