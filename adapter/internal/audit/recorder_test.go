package audit

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/plugins/logs"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// quoting denies every command with a reason that repeats its words without their context.
const quoting = `package claude.pretooluse.decision

deny contains {"id": "test.quote", "reason": concat(",", command.args)} if some command in input.facts.commands
`

var token = "ghp_" + strings.Repeat("a1B2c3", 6)

// bench is a recorder with a policy of its own.
type bench struct {
	t        testing.TB
	settings config.Config
	stack    layers.Stack
	console  bytes.Buffer
}

func newBench(t testing.TB, configText string, modules ...string) *bench {
	t.Helper()
	dir := t.TempDir()
	settings, err := config.Parse(filepath.Join(dir, "config.yaml"), []byte("persistence_directory: state\n"+configText))
	policyDir := filepath.Join(dir, "policy")
	err = errors.Join(err, os.Mkdir(policyDir, 0o755))
	for i, module := range append(modules, quoting) {
		err = errors.Join(err, os.WriteFile(filepath.Join(policyDir, fmt.Sprint(i, ".rego")), []byte(module), 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
	return &bench{t: t, settings: settings, stack: layers.Open(t.Context(), layers.Options{Config: settings, Policies: []string{policyDir}})}
}

func (b *bench) decide(payload hook.Payload) judge.Outcome {
	env := input.Env{OS: "linux", Home: "/home/dev", User: "dev", Host: "laptop"}
	return judged(b.t, b.stack.Judge, judge.Call{Payload: payload, Env: &env, Caller: judge.Caller{UID: "1000"}})
}

func judged(t testing.TB, by judge.Judge, call judge.Call) judge.Outcome {
	t.Helper()
	described, err := call.Describe(t.Context(), call.Payload)
	if err != nil {
		return by.Refuse(call, described, err)
	}
	return by.Decide(t.Context(), call, described)
}

func (b *bench) record(ctx context.Context, outcome judge.Outcome) (judge.Outcome, error) {
	b.stack.Output = &b.console
	outcome = NewRecorder(b.stack).Record(ctx, outcome)
	return outcome, outcome.LogErr
}

// last returns the newest line, which must be an event to OPA as well.
func (b *bench) last() (string, Event) {
	b.t.Helper()
	for line, err := range Dir(b.settings).Backward() {
		event, parseErr := Parse(line.Text)
		if err = errors.Join(err, parseErr); err != nil {
			b.t.Fatal(err)
		}
		return string(line.Text), event
	}
	return "", Event{}
}

func (b *bench) log(payload hook.Payload) (string, Event) {
	b.t.Helper()
	if outcome, _ := b.record(b.t.Context(), b.decide(payload)); strings.Contains(outcome.Answer.Message, "cannot be written") {
		b.t.Fatal(outcome.Answer.Message)
	}
	return b.last()
}

func bash(command string) hook.Payload { return hook.BashCall(command, "/home/dev/project") }

func tool(name string, arguments any) hook.Payload {
	text, _ := json.Marshal(arguments)
	return hook.ToolCall(name, text, "/home/dev/project")
}

func TestEventsDecodeIntoOPAsType(t *testing.T) {
	t.Setenv("TEAM", "payments")
	b := newBench(t, "labels: {team: '${TEAM}'}\nregohook: {mode: shadow}")
	subagent := bash("ls src").With("agent_id", []byte(`"a1"`))
	for _, outcome := range []judge.Outcome{b.decide(subagent), judged(t, b.stack.Judge, judge.Call{Payload: subagent, Caller: judge.Caller{UID: "1000"}, Err: errors.New("it broke")})} {
		outcome.Revisions = map[string]string{"org": "r7"}
		_, _ = b.record(t.Context(), outcome)
		line, own := b.last()
		var event logs.EventV1
		decoder := json.NewDecoder(strings.NewReader(line))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&event); err != nil {
			t.Fatal(err)
		}
		if event.DecisionID != outcome.ID || !event.Timestamp.Equal(outcome.Time) || event.Path != "claude/pretooluse/decision" ||
			event.Bundles["org"].Revision != "r7" || event.Labels["team"] != "payments" || event.Labels["id"] == "" ||
			event.Input == nil || event.Result == nil || len(event.Metrics) == 0 {
			t.Errorf("OPA reads %+v", event)
		}
		if c := own.Custom; c.Verdict != "deny" || c.Enforced != "none" || c.AgentID != "a1" || c.UID != "1000" || c.Failed != (outcome.Err != nil) {
			t.Errorf("custom: %+v", c)
		}
		if again := own.Outcome(); fmt.Sprint(again.Err, again.Decision.Findings) != fmt.Sprint(outcome.Err, outcome.Decision.Findings) {
			t.Errorf("read back %+v", again)
		}
	}
}

func TestNoSecretReachesTheDisk(t *testing.T) {
	const password = "Tr0ub4dor"
	b := newBench(t, "regohook: {log: {detail: full}}")
	for _, payload := range []hook.Payload{
		bash("git push https://" + token + "@github.com/a/b"),
		bash("deploy --password " + password),
		bash(`deploy --password Tr0"ub4"dor`),
		bash(`deploy --password=Tr0'ub4'dor`),
		bash("PGPASSWORD=" + password + " bash -c 'echo " + password + " > /tmp/" + password + "'"),
		bash("mysql -uroot -p" + password + " app"),
		bash("curl -u me:" + password + " https://example.com"),
		bash("curl https://me:" + password + "@example.com/x?token=" + token),
		bash("export API_TOKEN=" + password + "; curl -H \"X-Auth: $API_TOKEN\" example.com"),
		bash("echo " + strings.Repeat("x", commandHeadBytes-20) + " " + token + " # " + strings.Repeat("y", maxCommandBytes)),
		tool("Write", map[string]string{"file_path": "/a", "content": "{\n\t\"password\": \"" + password + "\"\n}"}),
		tool("mcp__db__connect", map[string]any{"password": password, "note": "use " + password, token: 1}),
		tool("mcp__db__run", map[string]any{"argv": []string{"--token", password}}),
		tool("mcp__db__run", map[string]any{"env": []map[string]string{{"name": "DB_PASSWORD", "value": password}}}),
		tool("mcp__db__run", map[string]any{"secrets": map[string]string{"db": password}}),
		hook.ToolCall("Write", []byte(`{"file_path": "/a", "content": "\u0067`+token[1:]+`"}`), "/"),
	} {
		line, event := b.log(payload)
		for _, part := range []string{"Tr0", "ub4", "a1B2c3"} {
			if at := strings.Index(line, part); at >= 0 {
				t.Errorf("%.80s leaks: %s", payload.Fields["tool_input"], line[max(0, at-60):min(len(line), at+30)])
			}
		}
		if !event.Altered() {
			t.Errorf("%.80s is not marked as altered", payload.Fields["tool_input"])
		}
	}
	if _, event := b.log(bash("git status")); event.Altered() {
		t.Error("a plain command is marked as altered")
	}
	if _, event := b.log(bash("PASSWORD=command TOKEN=deny ls")); !bytes.Contains(event.Input, []byte(`"command":"PASS`)) || event.Outcome().Decision.Verdict() != hook.Deny {
		t.Errorf("a password changed the event's own words: %s %s", event.Input, event.Result)
	}
}

func TestAnEventIsBounded(t *testing.T) {
	b := newBench(t, "regohook: {log: {detail: full}}")
	content := strings.Repeat("0123456789", 1<<20/10)
	line, _ := b.log(tool("Write", map[string]string{"file_path": "/a/big", "content": content}))
	if want := fmt.Sprintf("[%d bytes, sha256:%x]", len(content), sha256.Sum256([]byte(content))); !strings.Contains(line, want) || len(line) > 4096 {
		t.Errorf("want %s in %.5000s", want, line)
	}

	wide := map[string]int{}
	for i := range 50_000 {
		wide[fmt.Sprint("key", i)] = i
	}
	for name, payload := range map[string]hook.Payload{
		"script": bash(strings.Repeat("touch one two three\n", 1000)),
		"list":   tool("mcp__a__b", map[string]any{"rows": make([]int, 500_000), "table": "users"}),
		"object": tool("mcp__a__b", wide),
		"deep":   hook.ToolCall("mcp__a__b", []byte(`{"a":`+strings.Repeat("[", 9990)+strings.Repeat("]", 9990)+`}`), "/"),
	} {
		line, event := b.log(payload)
		kept := event.Outcome().Input
		if len(line) > 4*maxPartBytes || eachString([]byte(line), func(jsonString) {}) > maxDepth+1 || !event.Custom.Shortened ||
			kept.Payload.Text("tool_name") != payload.Text("tool_name") || kept.Facts.User != "dev" {
			t.Errorf("%s: %d bytes: %.2000s", name, len(line), line)
		}
	}
}

func TestADenialNamesItsDecisionEvenAfterTheDeadline(t *testing.T) {
	b := newBench(t, "")
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	outcome, err := b.record(ended, b.decide(bash("ls")))
	if _, event := b.last(); err != nil || !strings.HasSuffix(outcome.Answer.Reason, "\nDecision id: "+event.DecisionID) {
		t.Errorf("%v: %q", err, outcome.Answer.Reason)
	}
}

func TestALogThatCannotBeWritten(t *testing.T) {
	read, stop := tool("Read", map[string]string{"file_path": "/a"}), bash("").With("hook_event_name", []byte(`"Stop"`))
	for _, test := range []struct {
		config  string
		payload hook.Payload
		verdict hook.Verdict
		says    string
	}{
		{"", read, "", "cannot be written"},
		{"", bash("ls x"), hook.Deny, "test.quote"},
		{"regohook: {log: {required: true}, on_error: pass}", read, hook.Deny, "regohook.log.required"},
		{"regohook: {log: {required: true}}", stop, "", "cannot be written"},
	} {
		for _, stateDir := range []string{"", filepath.Join(os.DevNull, "state")} {
			b := newBench(t, test.config)
			b.stack.Config.StateDir = stateDir
			outcome, err := b.record(t.Context(), b.decide(test.payload))
			if said := outcome.Response().Stdout; err == nil || outcome.Answer.Verdict != test.verdict || !strings.Contains(said, test.says) || strings.Contains(said, "Decision id") {
				t.Errorf("%q in %q: %v: %s", test.config, stateDir, err, said)
			}
		}
	}
}

func TestWhatIsNotLogged(t *testing.T) {
	for configText, payload := range map[string]hook.Payload{
		"regohook: {log: {enabled: false}}": bash("ls"),
		"":                                  bash("ls").With("session_id", []byte(`"`+CanarySession+`"`)),
	} {
		b := newBench(t, configText)
		b.log(payload)
		if state, err := Inspect(b.settings); err != nil || !state.LastDecision.IsZero() {
			t.Errorf("%q: %+v, %v", configText, state, err)
		}
	}
}

func TestTheConsoleGetsTheScrubbedEvent(t *testing.T) {
	b := newBench(t, "decision_logs: {console: true}")
	line, _ := b.log(bash("echo " + token))
	if got := b.console.String(); !json.Valid([]byte(got)) || !strings.HasSuffix(got, line[1:]+"\n") {
		t.Errorf("console: %s", got)
	}
}

func FuzzRecord(f *testing.F) {
	for _, seed := range []string{`{"command":"mysql -pabc"}`, `{"a":["--token","x"],"password":"\ud800\"\\"}`, "{\"token\":\"\xff\xfe\xfd\xfc\xfb\xfa\"}", `[[{"":""}]]`, `1e999`, `{"secrets":{"a":[{"b":"c"}]}}`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, toolInput []byte) {
		_, _ = Parse(toolInput)
		if !json.Valid(toolInput) {
			return
		}
		payload := hook.ToolCall("mcp__a__b", toolInput, "/").With("note", []byte(`"`+token+`"`))
		outcome := judged(t, judge.Judge{}, judge.Call{Payload: payload, Err: errors.New(string(toolInput))})
		made := newEntry(t.Context(), masks{}, newEvent(outcome, config.DetailCalls), outcome)
		line, lineErr := made.line()
		event, parseErr := Parse(line)
		if err := errors.Join(made.fault, lineErr, parseErr); err != nil || bytes.Count(line, []byte("\n")) != 1 || bytes.Contains(line, []byte(token)) || event.Outcome().Err == nil {
			t.Fatalf("%v: %s", err, line)
		}
	})
}

func BenchmarkRecord(b *testing.B) {
	write := func(size int) hook.Payload {
		const line = "\tif err := run(ctx, \"name\"); err != nil {\n"
		return tool("Write", map[string]string{"file_path": "/a", "content": strings.Repeat(line, size/len(line))})
	}
	for name, payload := range map[string]hook.Payload{
		"read": tool("Read", map[string]string{"file_path": "/a"}), "command": bash("git add -A && go test ./..."),
		"secret": bash("TOKEN=" + token + " make"), "write500KB": write(500_000), "write5MB": write(5_000_000),
	} {
		b.Run(name, func(b *testing.B) {
			subject := newBench(b, "")
			recorder, outcome := NewRecorder(subject.stack), subject.decide(payload)
			b.ReportAllocs()
			for b.Loop() {
				if err := recorder.Record(b.Context(), outcome).LogErr; err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
