//go:build e2e

package e2e

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
	"github.com/regohook/regohook/test/soak"
)

var soakDecisions = flag.Int("decisions", 10_000, "how many decisions TestEveryDecisionArrives makes")

func TestEveryDecisionArrives(t *testing.T) {
	sandbox.Reset(t)
	soak.Run(t, func(args ...string) *exec.Cmd { return sandbox.Command(t, sandbox.Regohook, args...) }, *soakDecisions)
}

func TestARealSessionIsLoggedAndItsTranscriptReplays(t *testing.T) {
	sandbox.Reset(t)
	sandbox.Write(t, "notes.txt", "hello")
	sandbox.Write(t, "src/main.c", "")
	claude.Register(t, []string{sandbox.Regohook, "hook"}, "PreToolUse")
	secret := claude.Bash("cat ~/.ssh/id_rsa")
	twoPasses := &claude.Call{Tool: "Read", Input: map[string]any{"file_path": "src/../notes.txt"}}
	claude.Session{Calls: []*claude.Call{twoPasses, claude.Bash("cd src"), claude.Agent("Look.", secret)}}.Run(t)
	secret.WantDenied(t, "Decision id: ")

	_, id, _ := strings.Cut(secret.Result, "Decision id: ")
	wantText(t, "explain --id", sandbox.Run(t, sandbox.Regohook, "explain", "--id", id[:36]), "cat ~/.ssh/id_rsa")
	wantText(t, "the denial's event", sandbox.Run(t, sandbox.Regohook, "log", "--json", "--verdict", "deny"), `"agent_type":"general-purpose"`)
	wantText(t, "log --summary", sandbox.Run(t, sandbox.Regohook, "log", "--summary"), "4 decisions")
	wantText(t, "log --every-pass", sandbox.Run(t, sandbox.Regohook, "log", "--summary", "--every-pass"), "5 decisions")

	for source, wantChanged := range map[string]int{sandbox.Home + "/.claude/projects": 1, sandbox.Home + "/.local/state/regohook/log": 0} {
		var report struct{ Calls, Changed int }
		output := sandbox.Run(t, sandbox.Regohook, "replay", "--json", source)
		if err := json.Unmarshal([]byte(output), &report); err != nil || report.Calls != 4 || report.Changed != wantChanged {
			t.Errorf("replay %s: %v: %s", source, err, output)
		}
	}
}

// hookOn judges a command, and returns what the hook said.
func hookOn(t *testing.T, command string, adjust func(*exec.Cmd), args ...string) string {
	t.Helper()
	event, _ := json.Marshal(map[string]any{
		"hook_event_name": "PreToolUse", "cwd": sandbox.Project, "tool_name": "Bash", "tool_input": map[string]string{"command": command},
	})
	hook := sandbox.Command(t, sandbox.Regohook, append([]string{"hook"}, args...)...)
	hook.Stdin = strings.NewReader(string(event))
	if adjust != nil {
		adjust(hook)
	}
	output, err := hook.Output()
	if err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return string(output)
}

func TestAFullOrReadOnlyDiskWarnsAndTheLogRecovers(t *testing.T) {
	sandbox.Reset(t)
	const state = sandbox.Home + "/.local/state"
	required := sandbox.Write(t, "required.yaml", "regohook: {log: {required: true}}")
	mount := func(flags uintptr, options string) {
		t.Helper()
		if err := errors.Join(os.MkdirAll(state, 0o700), unix.Mount("tmpfs", state, "tmpfs", flags, options)); err != nil {
			t.Fatal(err)
		}
	}
	wantWarnings := func(cause string) {
		t.Helper()
		if said := hookOn(t, "ls", nil); !strings.Contains(said, cause) || strings.Contains(said, "permissionDecision") {
			t.Errorf("want only a warning of %q, got %s", cause, said)
		}
		wantText(t, "a rule's denial", hookOn(t, "cat ~/.ssh/id_rsa", nil), `"permissionDecision":"deny"`)
		wantText(t, "with the log required", hookOn(t, "ls", nil, "--config", required), `"permissionDecision":"deny"`)
	}

	mount(0, "size=32k")
	whole := 0
	for ; hookOn(t, "echo before", nil) == ""; whole++ {
		if whole > 100 {
			t.Fatal("the disk never filled")
		}
	}
	wantWarnings("no space left on device")
	mount(unix.MS_REMOUNT|unix.MS_RDONLY, "size=1m")
	wantWarnings("read-only file system")

	mount(unix.MS_REMOUNT, "size=1m")
	if said := hookOn(t, "echo after", nil); said != "" {
		t.Errorf("with room again: %s", said)
	}
	if log := sandbox.Run(t, sandbox.Regohook, "log"); strings.Count(log, "echo before") != whole || !strings.HasSuffix(log, "echo after\n") {
		t.Errorf("want %d whole decisions and then the new one:\n%s", whole, log)
	}
}

func TestWithoutHomeTheAccountsHomeHoldsTheLog(t *testing.T) {
	sandbox.Reset(t)
	noHome := func(hook *exec.Cmd) { hook.Env = []string{} }
	sandbox.Write(t, "/etc/passwd", "root:x:0:0::"+sandbox.Home+":/bin/sh\n")
	if said := hookOn(t, "echo homeless", noHome); said != "" {
		t.Errorf("the hook said %s", said)
	}
	wantText(t, "the log", sandbox.Run(t, sandbox.Regohook, "log"), "echo homeless")

	sandbox.Write(t, "/etc/passwd", "")
	if said := hookOn(t, "ls", noHome); !strings.Contains(said, "set HOME") || strings.Contains(said, "permissionDecision") {
		t.Errorf("without an account the hook said %s", said)
	}
}

func TestUnderAManagedConfigAUserLogsAtHomeAndThatIsUploaded(t *testing.T) {
	sandbox.Reset(t)
	const user = 1234
	if err := errors.Join(os.Chown(sandbox.Home, user, user), os.MkdirAll("/var/lib/regohook", 0o755)); err != nil {
		t.Skipf("the sandbox has no second account: %v", err)
	}
	requests := make(chan string, 100)
	sink := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var body io.Reader = r.Body
		if r.URL.Path == "/logs" {
			body, _ = gzip.NewReader(body)
		}
		text, _ := io.ReadAll(body)
		requests <- string(text)
	}))
	defer sink.Close()
	sandbox.Write(t, "/etc/regohook/config.yaml", fmt.Sprintf("services: {sink: {url: %q}}\ndecision_logs: {service: sink}\n"+
		"status: {service: sink}\npersistence_directory: /var/lib/regohook\n", sink.URL))

	asUser := func(hook *exec.Cmd) {
		hook.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user}}
	}
	if said := hookOn(t, "echo managed", asUser); said != "" || sandbox.Exists("/var/lib/regohook/log") {
		t.Errorf("the hook said %q, or logged in root's folder", said)
	}
	for _, want := range []string{`"uid":"1234"`, `"last_decision"`} {
		select {
		case got := <-requests:
			wantText(t, "what the hook's own sync sent", got, want)
		case <-time.After(2 * time.Minute):
			t.Fatalf("nothing with %s arrived", want)
		}
	}
}

func TestRootsLogLeavesTheManagedStateReadable(t *testing.T) {
	sandbox.Reset(t)
	sandbox.Write(t, "/etc/regohook/config.yaml", "persistence_directory: /var/lib/regohook\n")
	hookOn(t, "ls", nil)
	wantText(t, "the modes", sandbox.Run(t, "stat", "-c", "%a", "/var/lib/regohook", "/var/lib/regohook/log"), "755\n700\n")
}
