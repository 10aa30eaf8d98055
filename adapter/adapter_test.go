package adapter_test

import (
	"errors"
	"testing"

	"github.com/regohook/regohook/adapter"
)

const listing = `{"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "ls"}}`

func TestAnEngineThatCannotJudgeRefuses(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	for _, options := range []adapter.Options{{Config: "missing.yaml"}, {Config: "testdata/config.yaml", Policies: []string{"missing"}}} {
		engine, err := adapter.Open(t.Context(), options)
		if got := engine.Decide(t.Context(), []byte(listing)); err == nil || got.Verdict != "deny" || got.Exit != 2 {
			t.Errorf("%+v: got %+v after %v", options, got, err)
		}
	}

	engine, err := adapter.Open(t.Context(), adapter.Options{Config: "testdata/config.yaml", Policies: []string{"testdata/freeze.rego"}})
	open := engine.Decide(t.Context(), []byte(listing))
	err = errors.Join(err, engine.Close())
	if closed := engine.Decide(t.Context(), []byte(listing)); err != nil || open != (adapter.Result{}) || closed.Verdict != "deny" {
		t.Errorf("got %+v, then %+v, %v", open, closed, err)
	}
}
