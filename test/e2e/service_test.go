//go:build e2e

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

const (
	serviceAddr   = "127.0.0.1:8787"
	servicePolicy = `package claude.pretooluse.decision
deny contains $"Refused in {input.facts.project_dir} for {input.facts.home}." if contains(input.tool_input.command, "refused")
deny contains $"{input.facts.user} at {input.facts.homes}" if input.tool_input.command == "whoami"
`
)

// serviceStart starts the service, and returns what kills it.
func serviceStart(t *testing.T, args ...string) (kill func()) {
	t.Helper()
	sandbox.Write(t, "/etc/regohook/policy/p.rego", servicePolicy)
	sandbox.Write(t, "/etc/regohook/config.yaml",
		"persistence_directory: /var/lib/regohook\nregohook: {socket: /run/regohook/regohook.sock, policy: [policy], timeout: 50s}\n")
	service := sandbox.Command(t, sandbox.Regohook, append([]string{"serve", "--addr", serviceAddr}, args...)...)
	stderr, err := service.StderrPipe()
	if err == nil {
		err = service.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	kill = func() {
		_ = service.Process.Kill()
		_ = service.Wait()
	}
	t.Cleanup(kill)
	for lines := bufio.NewScanner(stderr); lines.Scan(); t.Log(lines.Text()) {
		if strings.Contains(lines.Text(), "listening on http") {
			return kill
		}
	}
	t.Fatal("the service did not start")
	return nil
}

func serviceMetrics(t *testing.T) string {
	t.Helper()
	response, err := http.Get("http://" + serviceAddr + "/metrics")
	if err != nil {
		t.Error(err)
		return ""
	}
	defer response.Body.Close()
	page, _ := io.ReadAll(response.Body)
	return string(page)
}

// serviceRegister makes the service the managed http hook of the events.
func serviceRegister(t *testing.T, onFailure string, events ...string) {
	t.Helper()
	var hooks []string
	for _, event := range events {
		hooks = append(hooks, fmt.Sprintf(`%q: [{"hooks": [{"type": "http", "url": "http://%s/hook", "onFailure": %q, "timeout": 60,
			"headers": {"Authorization": "Bearer $REGOHOOK_TOKEN", "Regohook-User": "$USER", "Regohook-Home": "$HOME"},
			"allowedEnvVars": ["REGOHOOK_TOKEN", "USER", "HOME"]}]}]`, event, serviceAddr, onFailure))
	}
	sandbox.Write(t, claude.ManagedSettings, `{"hooks": {`+strings.Join(hooks, ",")+`}}`)
}

func serviceReason() string { return "Refused in " + sandbox.Project + " for " + sandbox.Home + "." }

func TestServiceDeniesThroughTheSocketAndWhenKilled(t *testing.T) {
	sandbox.Reset(t)
	kill := serviceStart(t)
	claude.Register(t, []string{sandbox.Bin + "/regohook-client", "hook"}, "PreToolUse")
	calls := []*claude.Call{claude.Bash("touch refused"), claude.Bash("touch a"), claude.Bash("touch refused-too"), claude.Bash("touch b")}
	calls[2].Before = func() {
		wantText(t, "metrics", serviceMetrics(t), `{transport="socket",event="PreToolUse",verdict="deny",mode="enforce",error="false"} 1`)
		kill()
	}
	claude.Session{Calls: calls}.Run(t)
	calls[0].WantDenied(t, serviceReason())
	calls[2].WantDenied(t, serviceReason())
	wantFiles(t, map[string]bool{"refused": false, "refused-too": false, "a": true, "b": true})
}

func TestServiceDeniesThroughAnHTTPHook(t *testing.T) {
	sandbox.Reset(t)
	kill := serviceStart(t, "--token-file", sandbox.Write(t, "/etc/regohook/tokens", "right\n"))
	sandbox.Write(t, "sub/file", "")

	// Without onFailure, so that only the service's own answer can stop the call.
	serviceRegister(t, "continue", "PreToolUse")
	stranger := claude.Bash("touch stranger")
	claude.Session{Calls: []*claude.Call{stranger}, Env: []string{"REGOHOOK_TOKEN=wrong"}}.Run(t)
	stranger.WantDenied(t, "bearer token")

	serviceRegister(t, "block", "PreToolUse")
	// With the transcripts elsewhere, only the header can tell the home.
	who := claude.Bash("whoami")
	claude.Session{Calls: []*claude.Call{who}, Env: []string{"REGOHOOK_TOKEN=right", "USER=ada", "CLAUDE_CONFIG_DIR=" + t.TempDir()}}.Run(t)
	who.WantDenied(t, `ada at ["`+sandbox.Home+`"]`)

	calls := []*claude.Call{claude.Bash("touch a && cd sub"), claude.Bash("touch ../refused"), claude.Bash("touch ../unjudged")}
	calls[2].Before = kill
	claude.Session{Calls: calls, Env: []string{"REGOHOOK_TOKEN=right"}}.Run(t)
	calls[1].WantDenied(t, serviceReason())
	wantFiles(t, map[string]bool{"stranger": false, "a": true, "refused": false, "unjudged": false})
}

// A command hook refuses this event by its exit status, which HTTP lacks.
func TestServiceRefusesATaskOverHTTP(t *testing.T) {
	sandbox.Reset(t)
	sandbox.Write(t, "/etc/regohook/policy/task.rego", "package claude.taskcompleted.decision\ndeny contains \"A reviewer closes tasks.\"")
	serviceStart(t)
	serviceRegister(t, "continue", "TaskCompleted")
	create := &claude.Call{Tool: "TaskCreate", Input: claude.Input{"subject": "Tidy up", "description": "A task."}}
	complete := &claude.Call{Tool: "TaskUpdate", Input: claude.Input{"taskId": "1", "status": "completed"}}
	claude.Session{
		Env:  []string{"ENABLE_TOOL_SEARCH=false", "CLAUDE_CODE_ENABLE_TASKS=1"},
		Args: []string{"--allowedTools", "TaskCreate,TaskUpdate"}, Calls: []*claude.Call{create, complete},
	}.Run(t)
	wantText(t, "the update's result", complete.Result, "A reviewer closes tasks.")
}
