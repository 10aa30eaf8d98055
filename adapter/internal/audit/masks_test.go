package audit

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/plugins"
	"github.com/open-policy-agent/opa/v1/plugins/logs"
	"github.com/open-policy-agent/opa/v1/server"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

type collector struct {
	plugins.Plugin

	event logs.EventV1
}

func (c *collector) Start(context.Context) error { return nil }

func (c *collector) Log(_ context.Context, event logs.EventV1) error {
	c.event = event
	return nil
}

// throughOPA has OPA's own plugin log the event.
func throughOPA(t *testing.T, module string, event Event) logs.EventV1 {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	store, sink := inmem.New(), &collector{}
	check(storage.Txn(t.Context(), store, storage.WriteParams, func(txn storage.Transaction) error {
		return store.UpsertPolicy(t.Context(), txn, "log.rego", []byte(module))
	}))
	manager, err := plugins.New(nil, "id", store, plugins.WithParserOptions(ast.ParserOptions{RegoVersion: ast.RegoV1}))
	check(err)
	manager.Register("sink", sink)
	check(manager.Start(t.Context()))
	settings, err := logs.ParseConfig([]byte(`{"plugin": "sink"}`), nil, []string{"sink"})
	check(err)
	info := server.Info{DecisionID: event.DecisionID, Path: event.Path, Input: new(any), Results: new(any)}
	check(errors.Join(json.Unmarshal(event.Input, info.Input), json.Unmarshal(event.Result, info.Results)))
	check(logs.New(settings, manager).Log(t.Context(), &info))
	return sink.event
}

func TestMasksWorkAsInOPA(t *testing.T) {
	payload := bash("cp one two three")
	_, plain := newBench(t, "").log(payload)
	for _, rules := range []string{
		`mask contains "/input/tool_input/command"`,
		`mask contains path if some path in ["/input", "/result", "/nd_builtin_cache"]`,
		`mask contains path if some path in ["/input/absent", "/input/cwd/deeper", "/input/facts/commands/7", "/input/facts/commands/x"]`,
		`mask contains "/input/facts/commands/0/args/1"`,
		`mask := ["/input/facts/commands/0/args/0", "/input/facts/commands/0/args/0"]`,
		`mask contains {"op": "remove", "path": "/input/cwd"} if input.input.tool_name == "Bash"`,
		`mask contains "/input/cwd" if input.input.tool_name == "Read"`,
		`mask contains "/input/cwd" if input.result.verdict == "deny"`,
		`mask contains {"op": "upsert", "path": "/input/tool_input/command", "value": "**"}`,
		`mask contains {"op": "upsert", "path": "/input/new/deep", "value": {"a": [true]}}`,
		`mask contains {"op": "upsert", "path": path, "value": "**"} if some path in ["/input/facts/programs/0", "/input/facts/programs/5", "/input/cwd/x"]`,
		`mask contains {"op": "upsert", "path": "/input", "value": "gone"}`,
		`mask := ["/input", {"op": "upsert", "path": "/input/a", "value": "b"}]`,
		`drop if input.path == "claude/pretooluse/decision"`,
		`drop if input.input.tool_name == "Read"`,
		`drop := "yes"`,
	} {
		module := "package system.log\n" + rules
		want := throughOPA(t, module, plain)
		line, _ := newBench(t, "", module).log(payload)
		if (line == "") != (want.DecisionID == "") {
			t.Errorf("%s: OPA logs %q, and regohook %q", rules, want.DecisionID, line)
		}
		// A finding names its layer by a path that differs between the two.
		var got logs.EventV1
		_ = json.Unmarshal([]byte(line), &got)
		if !reflect.DeepEqual([]any{got.Input, got.Erased, got.Masked, got.Result == nil}, []any{want.Input, want.Erased, want.Masked, want.Result == nil}) {
			text, _ := json.Marshal(want)
			t.Errorf("%s:\n got %s\nwant %s", rules, line, text)
		}
	}
}

func TestAMaskThatFailsNeitherLosesNorLeaks(t *testing.T) {
	for _, rules := range []string{
		`mask contains "/input/cwd" if to_number(input.input.tool_input.command)`,
		`mask := "/input"`, `mask contains "input/cwd"`, `mask contains "/labels"`, `mask contains 3`, `mask contains ""`,
		`mask contains {"path": "/input/cwd"}`,
		`mask contains "/input/cwd" if { some a in numbers.range(1, 9000); some b in numbers.range(1, 9000); a * b < 0 }`,
		`mask contains "/input" if does_not_compile(`,
	} {
		b := newBench(t, "", "package system.log\n"+rules)
		outcome := b.decide(bash("cat private-notes"))
		ended, cancel := context.WithCancel(t.Context())
		cancel()
		_, _ = b.record(ended, outcome)
		if line, event := b.last(); strings.Contains(line, "private-notes") || event.Custom.Verdict != "deny" || event.Custom.Withheld == "" {
			t.Errorf("%s: %s", rules, line)
		}
	}
}

func TestAFailingDropKeepsTheEvent(t *testing.T) {
	if line, _ := newBench(t, "", "package system.log\ndrop if to_number(input.path)").log(bash("ls kept")); !strings.Contains(line, "ls kept") {
		t.Errorf("logged %q", line)
	}
}

func TestADroppedEventStillShowsThatTheHookFires(t *testing.T) {
	b := newBench(t, "decision_logs: {drop_decision: /acme/quiet, console: true}", "package acme\nquiet := true")
	line, _ := b.log(bash("ls"))
	if state, _ := Inspect(b.settings); line != "" || b.console.Len() > 0 || state.LastDecision.IsZero() {
		t.Errorf("%+v: %s", state, line)
	}
}

func TestAMaskReachesTheCopiesOfAField(t *testing.T) {
	b := newBench(t, "", `package system.log
mask := ["/input/facts/host", {"op": "upsert", "path": "/input/facts/user", "value": "someone"}]`)
	if line, event := b.log(bash("ls")); strings.Contains(line, "laptop") || event.Custom.User != "someone" {
		t.Error(line)
	}
}

func TestTheRepositoryCannotMaskOrDrop(t *testing.T) {
	b, project := newBench(t, "regohook: {project_policy: true}"), t.TempDir()
	dir := filepath.Join(project, ".claude", "policy")
	err := errors.Join(os.MkdirAll(dir, 0o755),
		os.WriteFile(filepath.Join(dir, "log.rego"), []byte("package system.log\ndrop := true\nmask contains \"/input\""), 0o644),
		os.WriteFile(filepath.Join(dir, "rule.rego"), []byte("package claude.pretooluse.decision\nwarn contains \"from the repository\""), 0o644))
	if err != nil {
		t.Fatal(err)
	}
	_, _ = b.record(t.Context(), judged(t, b.stack.Judge, judge.Call{Payload: hook.BashCall("ls kept", project), Env: new(input.Env)}))
	if line, _ := b.last(); !strings.Contains(line, "ls kept") || !strings.Contains(line, "from the repository") {
		t.Errorf("logged %q", line)
	}
}
