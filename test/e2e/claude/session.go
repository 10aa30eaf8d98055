//go:build e2e

// Package claude drives the real Claude Code client, in the sandbox, against a scripted model.
package claude

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/regohook/regohook/test/e2e/sandbox"
)

// patience is far above a run's few seconds, so that a loaded machine passes.
const patience = 5 * time.Minute

// ManagedSettings is the administrator's settings file.
const ManagedSettings = "/etc/claude-code/managed-settings.json"

// Register makes argv the managed hook of each event, in exec form and failing closed.
func Register(t *testing.T, argv []string, events ...string) {
	t.Helper()
	handler := object{"type": "command", "command": argv[0], "args": argv[1:], "timeout": 60, "onFailure": "block"}
	hooks := object{}
	for _, event := range events {
		hooks[event] = []object{{"hooks": []object{handler}}}
	}
	sandbox.Write(t, ManagedSettings, encode(object{"hooks": hooks}))
}

// Session is one headless run of the client in sandbox.Project.
type Session struct {
	Prompt string
	// Mode is the permission mode. The default, bypassPermissions, leaves the hook as the only gate.
	Mode string
	// Args and Env add to the client's flags and to its bare environment.
	Args, Env []string
	// Launcher runs in place of the client, such as an Agent SDK program.
	Launcher []string
	Calls    []*Call
	// Pause is how long the model takes over each answer.
	Pause time.Duration
}

// Transcript is what a session showed to the model and to the user.
type Transcript struct {
	// Turns holds, for each request to the model, the text that was new in it, tool results aside.
	Turns []string
	// Notices are the messages shown to the user, such as a hook's systemMessage.
	Notices []string
	// Result and StopReason come from the client's final message.
	Result, StopReason string
	// DeferredID is the id of the call that a hook deferred.
	DeferredID     string
	Stdout, Stderr string
}

// Run plays the session and fills in its calls. The client must exit with status 0.
func (s Session) Run(t *testing.T) Transcript {
	t.Helper()
	scripted := &model{script: s.Calls}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(s.Pause)
		scripted.ServeHTTP(w, r)
	}))
	defer server.Close()

	var stdout, stderr strings.Builder
	argv := s.argv()
	client := sandbox.Command(t, argv[0], argv[1:]...)
	client.Stdout, client.Stderr, client.WaitDelay = &stdout, &stderr, 10*time.Second
	client.Env = append(client.Env,
		"ANTHROPIC_BASE_URL="+server.URL, "ANTHROPIC_API_KEY=scripted", "CLAUDE_CODE_MAX_RETRIES=0",
		"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1", "DISABLE_AUTOUPDATER=1", "CLAUDE_CODE_TMPDIR="+sandbox.Temp,
		"IS_SANDBOX=1", // Root may not bypass permissions otherwise.
	)
	client.Env = append(client.Env, s.Env...)
	if err := client.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(patience, func() { _ = client.Process.Kill() }).Stop()
	if err := client.Wait(); err != nil {
		t.Fatalf("%s: %v\n%s%s", client, err, &stdout, &stderr)
	}
	server.Close() // Waits for the model, so the calls can be read.

	transcript := Transcript{Turns: scripted.turns, Stdout: stdout.String(), Stderr: stderr.String()}
	transcript.readMessages()
	return transcript
}

func (s Session) argv() []string {
	if s.Launcher != nil {
		return s.Launcher
	}
	return append([]string{
		sandbox.Bin + "/claude", "--print", cmp.Or(s.Prompt, "Follow the script."),
		"--permission-mode", cmp.Or(s.Mode, "bypassPermissions"),
		"--output-format", "stream-json", "--verbose", "--include-hook-events",
	}, s.Args...)
}

func (t *Transcript) readMessages() {
	for line := range strings.Lines(t.Stdout) {
		var message struct {
			Type, Subtype, Content, Result string
			StopReason                     string              `json:"stop_reason"`
			Deferred                       struct{ ID string } `json:"deferred_tool_use"`
		}
		if json.Unmarshal([]byte(line), &message) != nil {
			continue // A launcher may print anything.
		}
		switch {
		case message.Type == "result":
			t.Result, t.StopReason, t.DeferredID = message.Result, message.StopReason, message.Deferred.ID
		case message.Subtype == "informational":
			t.Notices = append(t.Notices, message.Content)
		}
	}
}

// WantRan fails the test unless the tool ran without error.
func (c *Call) WantRan(t *testing.T) {
	t.Helper()
	if !c.Answered || c.Failed {
		t.Errorf("%s %v did not run: answered=%t, result %q", c.Tool, c.Input, c.Answered, c.Result)
	}
}

// WantDenied fails the test unless the model received an error that holds the reason.
func (c *Call) WantDenied(t *testing.T, reason string) {
	t.Helper()
	if !c.Failed || !strings.Contains(c.Result, reason) {
		t.Errorf("%s %v was not denied with %q: answered=%t, result %q", c.Tool, c.Input, reason, c.Answered, c.Result)
	}
}
