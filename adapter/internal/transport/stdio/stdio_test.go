package stdio

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/regohook/regohook/adapter/internal/hook"
)

const faultVariable = "STDIO_TEST_FAULT"

// TestMain doubles as a hook process with a fault in it, which the product has no way to be given.
func TestMain(m *testing.M) {
	deciders := map[string]Decider{
		"panic": func(context.Context, Request) hook.Response { panic("index out of range") },
		"hang": func(context.Context, Request) hook.Response {
			time.Sleep(time.Hour)
			return hook.Response{}
		},
		"stray": func(_ context.Context, request Request) hook.Response {
			fmt.Println("a library's chatter")
			return request.Payload.Event().Respond(hook.Answer{Verdict: hook.Deny, Reason: "by rule"})
		},
		"memory": func(ctx context.Context, request Request) hook.Response {
			hoard := make([]byte, maxHeapBytes+1) // never touched, so it costs no real memory
			<-ctx.Done()
			runtime.KeepAlive(hoard)
			return request.Failure(context.Cause(ctx))
		},
	}
	if decide, ok := deciders[os.Getenv(faultVariable)]; ok {
		os.Exit(Hook{Words: os.Args[1:], Stdin: os.Stdin, Decide: decide}.Run())
	}
	os.Exit(m.Run())
}

func faultyHook(t *testing.T, fault, event, section string) *exec.Cmd {
	t.Helper()
	config := filepath.Join(t.TempDir(), "config.yaml")
	if err := os.WriteFile(config, []byte("regohook: {"+section+"}"), 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), os.Args[0], "--config", config)
	command.Env = []string{faultVariable + "=" + fault, "GOTRACEBACK=crash"}
	command.Stdin = strings.NewReader(`{"hook_event_name": "` + event + `"}`)
	return command
}

func TestFaultsAreAnswered(t *testing.T) {
	for _, test := range []struct {
		name, fault, event, section string
		verdict, cause              string
		exit                        int
	}{
		{"panic", "panic", "PreToolUse", "", "deny", "index out of range", 2},
		{"panic under on_error pass", "panic", "PreToolUse", "on_error: pass", "deny", "internal error", 2},
		{"panic on Stop", "panic", "Stop", "", "", "index out of range", 0},
		{"work that ignores the deadline", "hang", "PreToolUse", "timeout: 500ms", "deny", "no decision within 500ms", 2},
		{"stray line on stdout", "stray", "PreToolUse", "", "deny", "by rule", 0},
		{"memory", "memory", "PreToolUse", "timeout: 1m", "deny", "MiB of memory", 2},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			command := faultyHook(t, test.fault, test.event, test.section)
			var stdout, stderr bytes.Buffer
			command.Stdout, command.Stderr = &stdout, &stderr
			_ = command.Run()

			var response struct {
				Output struct{ PermissionDecision string } `json:"hookSpecificOutput"`
			}
			if err := json.Unmarshal(stdout.Bytes(), &response); err != nil {
				t.Fatalf("stdout is not one JSON object: %v\n%s\n%s", err, &stdout, &stderr)
			}
			if got := command.ProcessState.ExitCode(); got != test.exit || response.Output.PermissionDecision != test.verdict ||
				!strings.Contains(stdout.String(), test.cause) || strings.Contains(stderr.String(), "goroutine") {
				t.Errorf("exit %d\nstdout: %s\nstderr: %s", got, &stdout, &stderr)
			}
		})
	}
}

func TestDenyThatCannotBeWrittenStillBlocks(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer writer.Close()
	command := faultyHook(t, "stray", "PreToolUse", "")
	command.Stdout = writer
	if _ = command.Run(); command.ProcessState.ExitCode() != hook.ExitBlock {
		t.Errorf("got %v, want exit 2", command.ProcessState)
	}
}
