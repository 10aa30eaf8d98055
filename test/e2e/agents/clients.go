//go:build e2e

// Package agents drives the real Codex, Gemini CLI and Copilot CLI, in the sandbox, against a scripted model.
package agents

import (
	"fmt"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/regohook/regohook/test/e2e/sandbox"
)

// patience is far above a run's few seconds, so that a loaded machine passes.
const patience = 5 * time.Minute

const codexProgram = "@openai/codex-linux-*/vendor/*/bin/codex"

// Client is one agent with its own approvals wide open, and its way of making each kind of call.
// Paths are absolute. Each has an MCP server, db, whose query creates the file in the project that it names.
type Client struct {
	Name               string
	Shell, Read, Query func(string) *Call
	Write              func(path, line string) *Call
	Edit               func(path, before, after string) *Call
	// Settings is the user's settings file, and HooksOff a text for it that turns hooks off.
	Settings, HooksOff string

	command func(t *testing.T, url string) *exec.Cmd
}

// Patch is a call of apply_patch, which Codex has, and Copilot CLI with a GPT model.
func Patch(lines ...string) *Call {
	return &Call{Tool: "apply_patch", Text: "*** Begin Patch\n" + strings.Join(lines, "\n") + "\n*** End Patch\n"}
}

func addByPatch(path, line string) *Call { return Patch("*** Add File: "+path, "+"+line) }

func editByPatch(path, before, after string) *Call {
	return Patch("*** Update File: "+path, "@@", "-"+before, "+"+after)
}

func with(tool, parameter string) func(string) *Call {
	return func(value string) *Call { return &Call{Tool: tool, Input: object{parameter: value}} }
}

func installed(t *testing.T, pattern string) string {
	t.Helper()
	paths, _ := filepath.Glob(sandbox.Checkout(".tools/npm/node_modules/" + pattern))
	if len(paths) == 0 {
		t.Fatalf("%s is not in .tools/npm: run `make e2e`", pattern)
	}
	return paths[0]
}

func serverArgs() []string {
	return []string{sandbox.Checkout("test/e2e/testdata/mcp.mjs"), sandbox.Project}
}

// Codex reads a file with the shell, since it has no tool for that.
func Codex() Client {
	shell := with("exec_command", "cmd")
	return Client{
		Name: "codex", Shell: shell, Write: addByPatch, Edit: editByPatch,
		Read:     func(path string) *Call { return shell("cat " + path) },
		Query:    func(sql string) *Call { return &Call{Tool: "query", Namespace: "mcp__db", Input: object{"sql": sql}} },
		Settings: sandbox.Home + "/.codex/config.toml", HooksOff: "[features]\nhooks = false\n",
		command: func(t *testing.T, url string) *exec.Cmd {
			return sandbox.Command(t, installed(t, codexProgram), "exec", "--skip-git-repo-check",
				"-s", "danger-full-access", "-m", "gpt-5.5", "-c", "model_provider=scripted",
				"-c", fmt.Sprintf(`model_providers.scripted={name="scripted", base_url="%s/v1", wire_api="responses"}`, url),
				"-c", fmt.Sprintf(`mcp_servers.db={command="node", args=[%q, %q], required=true, default_tools_approval_mode="approve", startup_timeout_sec=120}`, serverArgs()[0], serverArgs()[1]),
				"Follow the script.")
		},
	}
}

// Gemini keeps what the test needs in the project's settings, which leaves the user's to the test.
func Gemini() Client {
	return Client{
		Name: "gemini", Shell: with("run_shell_command", "command"), Read: with("read_file", "file_path"), Query: with("mcp_db_query", "sql"),
		Write: func(path, line string) *Call {
			return &Call{Tool: "write_file", Input: object{"file_path": path, "content": line + "\n"}}
		},
		Edit: func(path, before, after string) *Call {
			return &Call{Tool: "replace", Input: object{"file_path": path, "old_string": before, "new_string": after, "instruction": "Edit."}}
		},
		Settings: sandbox.Home + "/.gemini/settings.json", HooksOff: `{"hooksConfig": {"enabled": false}}`,
		command: func(t *testing.T, url string) *exec.Cmd {
			sandbox.Write(t, ".gemini/settings.json", encode(object{
				"security": object{"auth": object{"selectedType": "gemini-api-key"}}, "privacy": object{"usageStatisticsEnabled": false},
				"model": object{"disableLoopDetection": true}, "mcpServers": object{"db": object{"command": "node", "args": serverArgs()}},
			}))
			client := sandbox.Command(t, "node", installed(t, "@google/gemini-cli/bundle/gemini.js"), "--yolo", "-m", "gemini-2.5-pro", "-p", "Follow the script.")
			client.Env = append(client.Env, "GOOGLE_GEMINI_BASE_URL="+url, "GEMINI_API_KEY=scripted", "GEMINI_CLI_TRUST_WORKSPACE=true", "GEMINI_CLI_NO_RELAUNCH=true")
			return client
		},
	}
}

// Copilot runs as with a GPT model, which is offered apply_patch.
func Copilot() Client {
	return Client{
		Name: "copilot", Read: with("view", "path"), Query: with("db-query", "sql"), Write: addByPatch, Edit: editByPatch,
		Shell: func(command string) *Call {
			return &Call{Tool: "bash", Input: object{"command": command, "description": "Scripted."}}
		},
		Settings: sandbox.Home + "/.copilot/settings.json", HooksOff: `{"disableAllHooks": true}`,
		command: func(t *testing.T, url string) *exec.Cmd {
			sandbox.Write(t, sandbox.Home+"/.copilot/mcp-config.json", encode(object{
				"mcpServers": object{"db": object{"type": "local", "command": "node", "args": serverArgs(), "tools": []string{"*"}}},
			}))
			client := sandbox.Command(t, installed(t, "@github/copilot-linux-*/copilot"), "--allow-all", "--no-auto-update", "-p", "Follow the script.")
			client.Env = append(client.Env, "COPILOT_OFFLINE=true", "COPILOT_ALLOW_ALL=true", "COPILOT_MODEL=gpt-5.5",
				"COPILOT_PROVIDER_BASE_URL="+url+"/v1", "COPILOT_PROVIDER_WIRE_API=responses")
			return client
		},
	}
}

// Run plays one headless session, and fills in its calls. Every call must get a result.
func (c Client) Run(t *testing.T, calls ...*Call) {
	t.Helper()
	server := httptest.NewServer(&model{script: calls})
	defer server.Close()
	var output strings.Builder
	client := c.command(t, server.URL)
	client.Stdout, client.Stderr, client.WaitDelay = &output, &output, 10*time.Second
	if err := client.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(patience, func() { _ = client.Process.Kill() }).Stop()
	err := client.Wait()
	if server.Close(); err != nil || calls[len(calls)-1].Result == "" {
		t.Fatalf("%s did not finish the script: %v\n%s", c.Name, err, &output)
	}
	for _, call := range calls {
		t.Logf("%s %v%q: %.400s", call.Tool, call.Input, call.Text, call.Result)
	}
}
