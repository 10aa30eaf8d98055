package test

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const (
	ruleSetsPackage = "package claude.pretooluse.decision\n"
	endlessPolicy   = ruleSetsPackage + `deny contains "x" if {
		print("started")
		some a in numbers.range(1, 10000); some b in numbers.range(1, 10000); some c in numbers.range(1, 10000)
		a + b + c < 0
	}`
)

// expectRefusal holds a result to the failure contract: one JSON deny, its cause there and on stderr, exit 2.
func expectRefusal(t *testing.T, got result, cause string) {
	t.Helper()
	var response struct {
		Output struct{ HookEventName, PermissionDecision, PermissionDecisionReason string } `json:"hookSpecificOutput"`
	}
	err := json.Unmarshal([]byte(got.stdout), &response)
	if output := response.Output; err != nil || got.exit != 2 || output.HookEventName != "PreToolUse" || output.PermissionDecision != "deny" ||
		!strings.Contains(output.PermissionDecisionReason, cause) || !strings.Contains(got.stderr, cause) ||
		strings.Contains(got.stderr, "goroutine") {
		t.Errorf("want a refusal for %q, got exit %d\nstdout: %.900s\nstderr: %.900s", cause, got.exit, got.stdout, got.stderr)
	}
}

func TestHookRefusesBadUsageAndInput(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	event := bashEvent(m.project, "ls")
	for _, test := range []struct{ args, stdin, cause string }{
		{"hook --bogus", event, "bad usage"},
		{"hook extra", event, "unexpected argument"},
		{"hook --policy", event, "needs an argument"},
		{"hook --policy=", event, "the path is empty"},
		{"--config x hook", event, "bad usage"},
		{"hook --config absent.yaml", event, "no such file"},
		{"hook --config .", event, "not a regular file"},
		{"hook --config " + m.write(".empty.yaml", "\n"), event, "the file is empty"},
		{"hook --policy absent", event, "no such file"},
		{"hook --policy .", event, "no entry point"},
		{"hook --policy " + m.write(".x.tar.gz", "text"), event, "not a bundle archive"},
		{"hook --help", event, "bad usage"},
		{"hook", "", "empty"},
		{"hook", "null", "no hook_event_name"},
		{"hook", "[]", "not one JSON object"},
		{"hook", event + event, "not one JSON object"},
		{"hook", event[:len(event)-2], "not one JSON object"},
		{"hook", strings.Replace(event, "PreToolUse", "pretooluse", 1), "Claude Code spells it"},
		{"hook", toolEvent(m.project, "Bash", map[string]any{"command": []string{"ls"}}), "command"},
		{"hook", toolEvent(m.project, "Write", "text"), "tool_input"},
		{"hook", toolEvent(m.project, "Write", map[string]string{"content": strings.Repeat("x", 17<<20)}), "limit of 16 MiB"},
	} {
		expectRefusal(t, m.run(test.stdin, "regohook", strings.Fields(test.args)...), test.cause)
	}
}

func TestHookRefusesUnderABrokenPolicy(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	for policy, cause := range map[string]string{
		ruleSetsPackage + `deny contains`:                                          "rego_parse_error",
		ruleSetsPackage + `deny contains "x" if regex.match("(", input.tool_name)`: "regex.match",
		ruleSetsPackage + "word := 1\nword := 2 if true\ndeny contains \"x\"":      "eval_conflict_error",
		ruleSetsPackage + `allow := true`:                                          "skips the user's prompt",
		ruleSetsPackage + `additionalContext := null`:                              "additionalContext is null",
		ruleSetsPackage + `updatedInput := {"command": 1}`:                         "updatedInput",
		ruleSetsPackage + `deny contains "x" if http.send({})`:                     "allow_builtins",
		"package claude.pre_tool_use\ndecision := {}":                              "never read",
	} {
		expectRefusal(t, m.run(bashEvent(m.project, "ls"), "regohook", "hook", "--policy", m.write("p.rego", policy)), cause)
	}
}

func TestHookAnswersAPolicyThatNeverEnds(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	config := m.write("config.yaml", "regohook: {timeout: 1s}")
	got := m.run(bashEvent(m.project, "ls"), "regohook", "hook", "--config", config, "--policy", m.write("p.rego", endlessPolicy))
	expectRefusal(t, got, "no decision within 1s")
}

func TestHookAnswersStdinThatNeverCloses(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	withOpenStdin := func(text string) result {
		command := m.command("regohook", "hook", "--config", m.write("config.yaml", "regohook: {timeout: 1s}"))
		stdin, err := command.StdinPipe()
		if err != nil {
			t.Fatal(err)
		}
		if _, err := io.WriteString(stdin, text); err != nil {
			t.Fatal(err)
		}
		return m.start(command)()
	}
	expectRefusal(t, withOpenStdin(bashEvent(m.project, "ls")), "stdin did not close")
	if got := withOpenStdin(`{"hook_event_name": "Stop", "last`); got.exit != 0 || !strings.HasPrefix(got.stdout, `{"systemMessage"`) {
		t.Errorf("a Stop was trapped: %+v", got)
	}
}

func TestHookAnswersSIGTERM(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	command := m.command("regohook", "hook", "--config", m.write("config.yaml", "regohook: {timeout: 5m}"), "--policy", m.write("p.rego", endlessPolicy))
	var stdout strings.Builder
	command.Stdin, command.Stdout = strings.NewReader(bashEvent(m.project, "ls")), &stdout
	pipe, err := command.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	stderr := bufio.NewReader(pipe)
	if line, _ := stderr.ReadString('\n'); line != "started\n" {
		t.Fatalf("the policy did not start: %q", line)
	}
	if err := command.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	rest, _ := io.ReadAll(stderr)
	_ = command.Wait()
	expectRefusal(t, result{stdout.String(), string(rest), command.ProcessState.ExitCode()}, "interrupted by a signal")
}

// An error refuses a gate, refuses three other events if the policy covers them, and blocks nothing else.
func TestErrorsByEvent(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	covering := m.write("covering.rego", "package claude\npermissionrequest.decision := 1\npremodelswitch.decision := 1\n"+
		"configchange.decision := 1\nstop.decision := 1\nuserpromptsubmit.decision := 1\ntaskcompleted.decision := 1")
	elsewhere := m.write("elsewhere.rego", ruleSetsPackage+"deny contains")
	const notice = `{"systemMessage":"regohook could not`
	for _, test := range []struct{ payload, args, want string }{
		{"PermissionRequest.Bash", "--policy " + covering, `"behavior":"deny"`},
		{"PreModelSwitch", "--policy " + covering, `"permissionDecision":"deny"`},
		{"ConfigChange", "--policy " + covering, `"decision":"block"`},
		{"PermissionRequest.Bash", "--policy " + elsewhere, notice},
		{"Stop", "--policy " + covering, notice},
		{"Stop", "--bogus", notice},
		{"UserPromptSubmit", "--policy " + covering, notice},
		{"UserPromptSubmit", "--config absent.yaml", notice},
		{"TaskCompleted", "--policy " + covering, notice},
	} {
		payload, err := os.ReadFile(filepath.Join("testdata", "payloads", test.payload+".json"))
		if err != nil {
			t.Fatal(err)
		}
		got := m.run(string(payload), "regohook", append([]string{"hook"}, strings.Fields(test.args)...)...)
		if got.exit != 0 || !strings.Contains(got.stdout, test.want) {
			t.Errorf("%s %s: got %+v, want %s", test.payload, test.args, got, test.want)
		}
	}
}
