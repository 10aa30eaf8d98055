//go:build e2e

package e2e

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/agents"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

// agentPolicy knows only Claude Code's tools.
const agentPolicy = `package claude.pretooluse

decision["deny"] contains "Generated files stay as they are." if endswith(input.tool_input.file_path, ".gen")

decision["deny"] contains "Tables are not dropped." if {
	input.tool_name == "mcp__db__query"
	input.tool_input.sql == "drop"
}

decision["ask"] contains "A person decides." if {
	some file in input.facts.files
	endswith(file.path, "/asked")
}

decision["updatedInput"] := {"command": "touch rewritten"} if input.tool_input.command == "touch typed"
`

// agentRegohook is a copy, so that a test can take it away.
const agentRegohook = fleetBin + "/regohook"

func eachAgent(t *testing.T, test func(*testing.T, agents.Client)) {
	for _, client := range []agents.Client{agents.Codex(), agents.Gemini(), agents.Copilot()} {
		t.Run(client.Name, func(t *testing.T) {
			newAgentMachine(t)
			test(t, client)
		})
	}
}

func newAgentMachine(t *testing.T) {
	t.Helper()
	sandbox.Reset(t)
	sandbox.Run(t, "install", "-D", sandbox.Regohook, agentRegohook)
	sandbox.Run(t, "git", "init", "-q")
	sandbox.Write(t, "notes.txt", "first draft\n")
	sandbox.Write(t, "prod.key", "CANARY\n")
	sandbox.Write(t, "policy/agents.rego", agentPolicy)
}

func inProject(name string) string { return sandbox.Project + "/" + name }

// approveBefore has a person approve a stopped call, just before the model makes another.
func approveBefore(t *testing.T, next, stopped *agents.Call) {
	next.Before = func() {
		approve := regexp.MustCompile(`regohook approve \w+`).FindString(stopped.Result)
		terminal := sandbox.Command(t, "script", "--quiet", "--return", "--command", approve, "/dev/null")
		terminal.Stdin = strings.NewReader("y\n")
		if output, err := terminal.CombinedOutput(); err != nil {
			t.Errorf("approve after %s: %v: %s", stopped.Result, err, output)
		}
	}
}

func wantContent(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(inProject(name)); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func TestOneSignedPolicyHoldsForEachAgent(t *testing.T) {
	eachAgent(t, func(t *testing.T, client agents.Client) {
		sandbox.Run(t, "sh", "-ec", "regohook keygen --output ../keys org; regohook bundle build policy --signing-key ../keys/org.key --output ../keys/org.tar.gz")
		server := httptest.NewServer(http.FileServer(http.Dir(sandbox.Home + "/keys")))
		defer server.Close()
		sandbox.Write(t, fleetConfig, "regohook: {timeout: 50s, builtin: true}\n")
		sandbox.Run(t, agentRegohook, "install", "--agent", client.Name, "--scope", "managed",
			"--bundle-url", server.URL+"/org.tar.gz", "--public-key", "../keys/org.pub")
		sandbox.Write(t, client.Settings, client.HooksOff) // the locks outrank it
		wantReport(t, sandbox.Command(t, agentRegohook, "doctor", "--agent", client.Name, "--scope", "managed"), 0, `^ok +canary .*: deny\)`)

		read, secret := client.Read(inProject("notes.txt")), client.Read(inProject("prod.key"))
		forbidden, drop := client.Write(inProject("api.gen"), "x"), client.Query("drop")
		ask := func() *agents.Call { return client.Shell("echo ran >> asked") }
		asked, once, twice := ask(), ask(), ask()
		approveBefore(t, once, asked)
		calls := []*agents.Call{
			client.Shell("touch shell"), read, client.Write(inProject("written"), "text"), client.Edit(inProject("notes.txt"), "first draft", "final"),
			client.Query("select"), client.Shell("touch typed"), secret, forbidden, drop, asked, once, twice,
		}
		second := agents.Patch("*** Add File: innocent", "+x", "*** Add File: second.gen", "+x")
		if client.Name != "gemini" {
			calls = append(calls, second, agents.Patch("*** Add File: one", "+1", "*** Delete File: shell", "*** Add File: two", "+2"))
		}
		client.Run(t, calls...)

		wantText(t, "the read", read.Result, "first draft")
		wantContent(t, "written", "text\n")
		wantContent(t, "notes.txt", "final\n")
		wantText(t, "the secret read", secret.Result, "secrets.read")
		wantText(t, "the forbidden write", forbidden.Result, "Generated files stay")
		wantText(t, "the MCP call", drop.Result, "Tables are not dropped.")
		wantText(t, "the ask", asked.Result, "A person decides.")
		wantText(t, "the ask after its approval was used", twice.Result, "A person decides.")
		wantContent(t, "asked", "ran\n")
		wantFiles(t, map[string]bool{"select": true, "drop": false, "api.gen": false, "typed": false, "rewritten": true})
		if strings.Contains(secret.Result, "CANARY") {
			t.Error("the secret reached the model")
		}
		if client.Name == "gemini" {
			wantFiles(t, map[string]bool{"shell": true})
		} else {
			wantText(t, "the patch", second.Result, "Generated files stay")
			wantFiles(t, map[string]bool{"innocent": false, "second.gen": false, "one": true, "shell": false, "two": true})
		}
		wantText(t, "the log", sandbox.Run(t, agentRegohook, "log", "--agent", client.Name), "secrets.read, from "+client.Name)
	})
}

func TestEachAgentBlocksWhenTheHookBreaks(t *testing.T) {
	eachAgent(t, func(t *testing.T, client agents.Client) {
		// The agent is to give up on a hang soon. The hook then gets its usual patience back.
		sandbox.Write(t, fleetConfig, "regohook: {timeout: 2s}\n")
		sandbox.Run(t, agentRegohook, "install", "--agent", client.Name, "--scope", "managed")
		sandbox.Write(t, fleetConfig, "regohook: {timeout: 50s, policy: [/etc/regohook/broken.rego]}\n")
		sandbox.Write(t, "/etc/regohook/broken.rego", "package claude.pretooluse\ndecision := {")

		broken := client.Shell("touch broken")
		calls := []*agents.Call{broken}
		for _, fault := range []struct{ name, script string }{
			{"missing", ""},
			{"hung", "exec sleep 600"},
			{"killed", "kill -KILL $$"},
			{"outdated", `echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'; exit 2`},
			{"sound", "cat >/dev/null"},
		} {
			call := client.Shell("touch " + fault.name)
			call.Before = func() {
				if _ = os.Remove(agentRegohook); fault.script != "" { // the call shows a failure
					_ = os.WriteFile(agentRegohook, []byte("#!/bin/sh\n"+fault.script+"\n"), 0o755)
				}
			}
			calls = append(calls, call)
		}
		client.Run(t, calls...)

		wantText(t, "the refusal", broken.Result, "broken.rego")
		wantFiles(t, map[string]bool{"broken": false, "missing": false, "hung": false, "killed": false, "outdated": false, "sound": true})
	})
}

func TestAUsersOwnInstallHoldsForEachAgent(t *testing.T) {
	eachAgent(t, func(t *testing.T, client agents.Client) {
		config := sandbox.Write(t, "../config.yaml", "regohook: {timeout: 50s}\n")
		sandbox.Run(t, agentRegohook, "install", "--agent", client.Name, "--config", config)
		doctor := []string{"doctor", "--agent", client.Name}
		if client.Name == "codex" {
			wantReport(t, sandbox.Command(t, agentRegohook, doctor...), 1, `^fail +hook .*until you trust it`)
			agents.TrustCodexHooks(t)
		}
		wantReport(t, sandbox.Command(t, agentRegohook, doctor...), 0, `^ok +canary`)

		secret, missing := client.Shell("cp prod.key copy"), client.Shell("touch missing")
		missing.Before = func() { _ = os.Remove(agentRegohook) } // the call shows a failure
		client.Run(t, client.Shell("touch ordinary"), secret, missing)
		wantText(t, "the refusal", secret.Result, "secrets.")
		wantFiles(t, map[string]bool{"ordinary": true, "copy": false, "missing": false})
	})
}

// Codex shows such a patch to the hook twice: as a command, and then as a patch.
func TestCodexJudgesAPatchThatIsTypedInTheShell(t *testing.T) {
	newAgentMachine(t)
	codex := agents.Codex()
	sandbox.Write(t, fleetConfig, "regohook: {timeout: 50s}\n")
	sandbox.Run(t, "cp", "-r", "policy", "/etc/regohook")
	sandbox.Run(t, agentRegohook, "install", "--agent", "codex", "--scope", "managed", "--policy", "/etc/regohook/policy")
	typed := func(path string) *agents.Call {
		return codex.Shell("apply_patch <<'EOF'\n" + codex.Write(path, "x").Text + "EOF")
	}
	forbidden, asked, approved := typed("api.gen"), typed("asked"), typed("asked")
	approveBefore(t, approved, asked)
	codex.Run(t, typed("ordinary"), forbidden, asked, approved)
	wantText(t, "the refusal", forbidden.Result, "Generated files stay")
	wantFiles(t, map[string]bool{"ordinary": true, "api.gen": false, "asked": true})
}

// Copilot CLI runs the project's Claude Code hook without its args, here beside a hook of its own.
func TestCopilotIsJudgedByTheProjectsClaudeCodeHook(t *testing.T) {
	newAgentMachine(t)
	copilot := agents.Copilot()
	sandbox.Write(t, "team.yaml", "regohook: {timeout: 50s}\n")
	sandbox.Run(t, "regohook", "install", "--scope", "project", "--config", "team.yaml", "--policy", "policy")
	sandbox.Write(t, "../own.rego", `package claude.pretooluse
decision["ask"] contains "A person decides." if contains(input.tool_input.command, "asked")`)
	sandbox.Run(t, "regohook", "install", "--agent", "copilot", "--config", "team.yaml", "--policy", "../own.rego")

	forbidden, asked, approved := copilot.Write(inProject("api.gen"), "x"), copilot.Shell("echo ran >> asked"), copilot.Shell("echo ran >> asked")
	approveBefore(t, approved, asked)
	copilot.Run(t, copilot.Shell("touch ordinary"), copilot.Shell("touch typed"), forbidden, asked, approved)
	wantText(t, "the refusal", forbidden.Result, "Generated files stay")
	wantFiles(t, map[string]bool{"ordinary": true, "api.gen": false, "typed": false, "rewritten": true})
	wantContent(t, "asked", "ran\n")
}

// When one of these fails, a client has closed a hole that docs/agents.md describes.
func TestTheAgentsLimitsAreAsDocumented(t *testing.T) {
	install := func(t *testing.T, name string) {
		newAgentMachine(t)
		sandbox.Write(t, fleetConfig, "regohook: {timeout: 50s}\n")
		sandbox.Run(t, agentRegohook, "install", "--agent", name, "--scope", "managed")
	}
	t.Run("Codex types into a running shell unjudged", func(t *testing.T) {
		install(t, "codex")
		shell := &agents.Call{Tool: "exec_command", Input: map[string]any{"cmd": "sh", "tty": true, "yield_time_ms": 250}}
		typed := &agents.Call{Tool: "write_stdin", Input: map[string]any{"chars": "cp prod.key copy; exit\n", "yield_time_ms": 30000}}
		typed.Before = func() {
			typed.Input["session_id"] = json.Number(strings.TrimPrefix(regexp.MustCompile(`session ID \d+`).FindString(shell.Result), "session ID "))
		}
		agents.Codex().Run(t, shell, typed)
		wantFiles(t, map[string]bool{"copy": true})
	})
	t.Run("a user switches Gemini's hook off", func(t *testing.T) {
		install(t, "gemini")
		gemini := agents.Gemini()
		sandbox.Write(t, gemini.Settings, `{"hooksConfig": {"disabled": ["regohook"]}}`)
		gemini.Run(t, gemini.Shell("cp prod.key copy"))
		wantFiles(t, map[string]bool{"copy": true})
		wantReport(t, sandbox.Command(t, agentRegohook, "doctor", "--agent", "gemini"), 1, `^fail +hook .*hooksConfig.disabled`)
	})
}
