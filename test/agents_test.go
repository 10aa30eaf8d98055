//go:build linux

package test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// agentEvent is a recorded event of another agent, moved to this machine. Each pair of edits is an old text and a new one.
func (m *machine) agentEvent(name string, edits ...string) string {
	m.t.Helper()
	event := strings.NewReplacer(edits...).Replace(readFile(m.t, "test/testdata/agents/"+name+".json"))
	return strings.ReplaceAll(event, "/home/dev", m.home)
}

// codexPatch is a new call of apply_patch, with these lines between its markers.
func (m *machine) codexPatch(id string, lines ...string) string {
	m.t.Helper()
	quoted, err := json.Marshal(strings.Join(lines, "\n"))
	m.check(err)
	return m.agentEvent("codex/apply_patch", `*** Add File: /home/dev/.ssh/authorized_keys\n+hi`, string(quoted[1:len(quoted)-1]), "call_4", id)
}

// wantAnswer sends an event to a hook, which must end with status 0 and print a match for the pattern, or nothing.
func (m *machine) wantAnswer(hook []string, event, pattern string) string {
	m.t.Helper()
	got := m.run(event, hook[0], hook[1:]...)
	if got.exit != 0 || !regexp.MustCompile(pattern).MatchString(got.stdout) || pattern == "" && got.stdout != "" {
		m.t.Errorf("want %q, got %+v for\n%s", pattern, got, event)
	}
	return got.stdout
}

// eachWay runs a test with a hook that decides by itself, and with one that asks the service.
func eachWay(t *testing.T, policy string, test func(m *machine, hook []string)) {
	t.Helper()
	for _, program := range []string{"regohook", "regohook-client"} {
		t.Run(program, func(t *testing.T) {
			m := newMachine(t)
			config, _ := m.socketConfig("")
			flags := []string{"--config", config}
			if policy != "" {
				flags = append(flags, "--policy", m.write("../policy/p.rego", ruleSetsPackage+policy))
			}
			if program == "regohook-client" {
				defer m.serve(flags...).stop()
				// Alone in a folder, the client has no regohook to fall back on.
				m.run("", "cp", filepath.Join(binDir, program), m.home)
				program = filepath.Join(m.home, program)
			}
			test(m, append([]string{program, "hook"}, flags...))
		})
	}
}

func TestThePackHoldsForEveryAgent(t *testing.T) {
	t.Parallel()
	eachWay(t, "", func(m *machine, hook []string) {
		for name, want := range map[string]string{
			"codex/Bash": "", "codex/apply_patch-nested": "", "codex/view_image": "", "codex/mcp__db__query": "", "codex/read_mcp_resource": "",
			"codex/apply_patch":        `"permissionDecision":"deny".*authorized_keys`,
			"gemini/run_shell_command": `^{"decision":"deny".*secrets.read`,
			"gemini/read_file":         "", "gemini/replace": "", "gemini/web_fetch": "", "gemini/grep_search": "", "gemini/list_directory": "",
			"copilot/Grep":       `^{"permissionDecision":"deny".*secrets.read`,
			"copilot-camel/view": `^{"permissionDecision":"deny".*secrets.read`,
			"copilot/Edit":       "", "copilot/Edit-patch": "", "copilot-camel/glob": "",
			"cursor/Read":  `secrets.read.*"permission":"deny"`,
			"cursor/Write": "", "cursor/MCP": "",
		} {
			m.wantAnswer(hook, m.agentEvent(name), want)
		}
		m.wantAnswer(hook, m.agentEvent("gemini/glob", `"glob"`, `"read_many_files"`, `"pattern"`, `"include": ["*.go", ".env"], "x"`), "secrets.read")
		m.wantAnswer(hook, "\ufeff"+m.agentEvent("cursor/Shell", "cat .env", "ls"), "")
	})
}

func TestEveryFileOfAPatchIsJudged(t *testing.T) {
	t.Parallel()
	const policy = `
deny contains "Generated." if endswith(input.tool_input.file_path, ".pb.go")
deny contains $"Keep {file.path}." if { some file in input.facts.files; file.access == "delete"; endswith(file.path, "LICENSE") }
deny contains $"{input.facts.agent.name} sent {input.facts.agent.tool_name}." if contains(input.facts.agent.tool_input.command, "sent")
`
	eachWay(t, policy, func(m *machine, hook []string) {
		ordinary := []string{"*** Add File: a.go", "+a", "*** Update File: b.go", "*** Move to: c.go", "-b", "+c", "*** Delete File: d.go"}
		m.wantAnswer(hook, m.codexPatch("1", ordinary...), "")
		for last, want := range map[string]string{
			"*** Update File: x.pb.go\n+x":               `"Generated\.`,
			"*** Update File: x.go\n*** Move to: .pb.go": `"Generated\.`,
			"*** Delete File: LICENSE":                   `"Keep /\S+/LICENSE\.`,
			"*** Update File: LICENSE\n*** Move to: x":   `"Keep /\S+/LICENSE\.`,
			"*** Add File: x\n+sent":                     `"codex sent apply_patch\.`,
			"*** Rename File: x":                         `"deny".*cannot be read`,
		} {
			m.wantAnswer(hook, m.codexPatch("2", append(ordinary, last)...), want)
		}
	})
}

func TestARewriteThatCannotBeAppliedRefusesTheCall(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	hook := []string{"regohook", "hook", "--policy", m.write("p.rego", `package claude.pretooluse
decision := {"updatedInput": {"command": "true"}} if input.tool_input.command == "cat .env"
decision := {"updatedInput": {"file_path": "/x", "content": ""}} if input.tool_input.content == "x\n"`)}
	m.wantAnswer(hook, m.agentEvent("gemini/run_shell_command"), `"tool_input":{"command":"true"}`)
	m.wantAnswer(hook, m.agentEvent("cursor/Shell"), `cannot apply.*"permission":"deny"`)
	m.wantAnswer(hook, m.codexPatch("1", "*** Add File: a", "+a", "*** Add File: b", "+x"), `"deny".*cannot apply`)
}

func TestAnAskThatCannotBeAskedWaitsForApprove(t *testing.T) {
	t.Parallel()
	eachWay(t, `ask contains "Look." if endswith(input.tool_input.file_path, ".sql")`, func(m *machine, hook []string) {
		patch := func(id, line string) string {
			return m.codexPatch(id, "*** Add File: a.go", "+a", "*** Add File: b.sql", line)
		}
		refusal := m.wantAnswer(hook, patch("1", "+select"), `"deny".*Look.*regohook approve`)
		approve := regexp.MustCompile(`regohook approve \w+`).FindString(refusal) + " --config " + hook[3]
		if got := m.inTerminal("y", approve); got.exit != 0 || !strings.Contains(got.stdout, "+select") {
			m.t.Fatalf("the person is not shown the whole patch: %+v", got)
		}
		m.wantAnswer(hook, patch("2", "+drop"), `"deny"`)
		hook[0] = "regohook" // the service cannot read an approval
		m.wantAnswer(hook, patch("3", "+select"), "")
		m.wantAnswer(hook, patch("4", "+select"), `"deny"`)
	})
}

// Copilot's calls have only their time for an id, and it may run two hooks for each.
func TestAnApprovalServesEachHookOfOneCallAndNoOtherCall(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	hook := []string{"regohook", "hook", "--policy", m.write("p.rego", ruleSetsPackage+`ask contains "Look."`)}
	m.wantAnswer(hook, m.agentEvent("copilot/Edit"), `"ask"`)
	m.inTerminal("y", "regohook approve --last")
	m.wantAnswer(hook, m.agentEvent("copilot/Edit"), "")
	m.wantAnswer(hook, m.agentEvent("copilot-camel/edit"), "")
	m.wantAnswer(hook, m.agentEvent("copilot/Edit", "a.txt", "b.txt"), `"ask"`)
	m.wantAnswer(hook, m.agentEvent("copilot/Edit", "20.120Z", "21.000Z"), `"ask"`)
}

func TestARefusedAskIsNeverRememberedAsApproved(t *testing.T) {
	t.Parallel()
	m, hook := newMachine(t), []string{"regohook", "hook"}
	event := func(name string, id int) string {
		return m.agentEvent("codex/Bash", "touch ok", "sudo apt-get install jq", "PreToolUse", name, "call_0", fmt.Sprint("call_", id))
	}
	m.wantAnswer(hook, event("PreToolUse", 1), "cannot ask")
	m.wantAnswer(hook, event("PostToolUse", 1), "")
	m.wantAnswer(hook, event("PreToolUse", 2), "cannot ask")
}

// Copilot and Cursor run the handlers in Claude Code's settings, and may drop their args.
func TestABareRegohookJudgesByThePolicyThatTheSettingsName(t *testing.T) {
	t.Parallel()
	m, bare := newMachine(t), []string{"regohook"}
	edit, read := m.agentEvent("copilot/Edit"), m.agentEvent("copilot/Read")
	m.wantAnswer(bare, edit, `"deny".*which policy is meant`)

	// The user's own config would soften every answer, if it were the one that is meant.
	m.write("../.config/regohook/config.yaml", "regohook: {mode: shadow}")
	m.write("team.yaml", "regohook: {timeout: 50s}")
	m.write("policy/p.rego", ruleSetsPackage+`deny contains "The team's." if input.tool_name == "Edit"`)
	// As the first release wrote it.
	m.write(".claude/settings.json", `{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "regohook", "timeout": 55, "onFailure": "block",
		"args": ["hook", "--config", "${CLAUDE_PROJECT_DIR}/team.yaml", "--policy", "${CLAUDE_PROJECT_DIR}/policy"]}]}]}}`)
	m.expect("regohook install", "created")
	m.wantAnswer(bare, edit, `"deny".*The team's`)
	m.wantAnswer(bare, read, "")
	m.wantAnswer([]string{"regohook-client"}, edit, `"deny".*The team's`)

	m.expect("rm ~/.config/regohook/config.yaml; echo done", "done")
	m.wantAnswer(bare, read, `"deny".*secrets.read`)
	m.wantAnswer(bare, m.agentEvent("cursor/Shell", "cat .env", "ls"), "")

	m.check(os.Remove(filepath.Join(m.project, "team.yaml")))
	m.wantAnswer(bare, m.agentEvent("copilot/Glob"), `"deny".*team.yaml`)
	if got := m.run(toolEvent(m.project, "run_in_terminal", map[string]string{}), "regohook"); got.exit != 2 {
		t.Errorf("an unknown agent got %+v", got)
	}
}
