//go:build unix

package test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// counting allows three deploys a session, and shows its memory to the command `memory`.
const counting = ruleSetsPackage + `
remember contains "deploy" if "deploy" in input.facts.programs
remember contains "tick" if "tick" in input.facts.programs
remember contains "read" if input.tool_name == "Read"
deny contains "Over the quota." if {
	"deploy" in input.facts.programs
	input.facts.session.marks.deploy >= 3
}
deny contains json.marshal(input.facts.session) if "memory" in input.facts.programs
`

func countingChat(t *testing.T) *chat {
	t.Helper()
	m := newMachine(t)
	m.write("../p.rego", counting)
	return m.chat("s1", "--config", m.write("../config.yaml", "regohook: {policy: [p.rego], timeout: 5m}"))
}

func (c *chat) wantMemory(part string) {
	c.t.Helper()
	if got := c.want("deny", "memory"); !strings.Contains(got.reason, part) {
		c.t.Fatalf("the memory lacks %s: %s", part, got.reason)
	}
}

func (c *chat) stateFile() string {
	c.t.Helper()
	found, _ := filepath.Glob(filepath.Join(c.home, ".local/state/regohook/sessions/*/state.json"))
	if len(found) != 1 {
		c.t.Fatalf("the states are %q", found)
	}
	return found[0]
}

func TestMarksCountEachCallOnceUnlessItIsDenied(t *testing.T) {
	t.Parallel()
	c := countingChat(t)
	for range 3 {
		c.want("", "deploy")
		if got := c.resend(shellCall("deploy")); got.verdict != "" {
			t.Fatalf("a second pass met its own first: %+v", got)
		}
	}
	c.want("deny", "deploy")
	c.send(toolCall{"Read", map[string]any{"file_path": "notes.md"}})
	c.resend(toolCall{"Read", map[string]any{"file_path": c.project + "/notes.md"}})
	c.expect("regohook explain --config ../config.yaml --session s1 tick", "Remembers\n  tick", "deploy (3)")
	c.wantMemory(`"marks":{"deploy":3,"read":1}`)

	c.chat("s2", c.hook[2:]...).want("", "deploy")
	c.expect("regohook replay --config ../config.yaml --fail-on-change")
	c.write("../two.rego", strings.Replace(counting, ">= 3", ">= 2", 1))
	c.expect("regohook replay --config ../config.yaml --policy ../two.rego --json | tr -d ' \n'", `"changed":1`)
}

func TestParallelHooksCountExactly(t *testing.T) {
	t.Parallel()
	c := countingChat(t)
	var hooks []func() result
	for i := range 32 {
		c.calls++
		command := c.command(c.hook[0], c.hook[1:]...)
		command.Stdin = strings.NewReader(c.event(shellCall([]string{"tick", "tick; deploy"}[i%2])))
		hooks = append(hooks, c.start(command))
	}
	for _, wait := range hooks {
		if got := wait(); got.exit != 0 {
			t.Errorf("got %+v", got)
		}
	}
	c.wantMemory(`"marks":{"deploy":3,"tick":19}`)
}

func TestKilledHooksCorruptNothing(t *testing.T) {
	t.Parallel()
	c, random := countingChat(t), rand.New(rand.NewPCG(1, 2))
	started := time.Now()
	c.want("", "tick")
	life, finished := time.Since(started), 1
	const hooks = 60
	for range hooks {
		c.calls++
		command := c.command(c.hook[0], c.hook[1:]...)
		command.Stdin = strings.NewReader(c.event(shellCall("tick < in > out")))
		wait := c.start(command)
		time.Sleep(time.Duration(random.Int64N(int64(life * 3 / 2))))
		_ = command.Process.Kill() // it may have ended
		if wait().exit == 0 {
			finished++
		}
	}
	got, ticks := c.want("deny", "memory"), 0
	_, count, _ := strings.Cut(got.reason, `"tick":`)
	if _, err := fmt.Sscanf(count, "%d", &ticks); err != nil || got.exit != 0 || ticks < finished || ticks > hooks+1 {
		t.Errorf("%d hooks finished, and the memory is %+v", finished, got)
	}
}

func TestLostMemoryStopsOnlyAPolicyThatGoesByIt(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(string) error{
		"damaged": func(path string) error { return os.WriteFile(path, []byte(`{"version":1,"ma`), 0o600) },
		"emptied": func(path string) error { return os.Truncate(path, 0) },
		"newer":   func(path string) error { return os.WriteFile(path, []byte(`{"version":2}`), 0o600) },
		"deleted": func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
	} {
		t.Run(name, func(t *testing.T) {
			c := countingChat(t)
			c.want("", "deploy")
			c.end("", false)
			c.check(lose(c.stateFile()))
			for range 2 {
				if got := c.want("deny", "deploy"); !strings.Contains(got.reason, "start a new session") {
					t.Errorf("got %+v", got)
				}
			}
			c.chat("s1").want("", "ls")
		})
	}
}

func TestAMarkThatCannotBeKeptStopsItsCall(t *testing.T) {
	t.Parallel()
	c := countingChat(t)
	c.write("../.local/state/regohook/sessions", "a file where the folder should be")
	c.want("", "ls")
	c.want("deny", "tick")
}

func TestIdleSessionsAreRemoved(t *testing.T) {
	t.Parallel()
	c := countingChat(t)
	c.want("", "tick")
	idle, longAgo := filepath.Dir(c.stateFile()), time.Now().AddDate(0, -2, 0)
	c.check(errors.Join(os.Chtimes(idle, longAgo, longAgo), os.Chtimes(filepath.Join(idle, "..", "swept"), longAgo, longAgo)))
	c.chat("s2").want("", "ls")
	if kept := filepath.Dir(c.stateFile()); kept == idle {
		t.Error("the idle session is still there")
	}
}

func TestSessionKnowsTheFilesItReadAndMade(t *testing.T) {
	t.Parallel()
	c := countingChat(t)
	c.write("docs/old.md", "text")
	c.write("docs/unread.md", "text")
	c.write("src/a.go", "text")
	c.want("", "cat docs/old.md src/a.go; echo x > docs/new.md; mkdir scratch")
	if got := c.want("deny", "memory; rm -r docs scratch/a"); !strings.Contains(strings.ReplaceAll(got.reason, c.project, ""), `"made":["/docs/new.md","/scratch"]`) ||
		!strings.Contains(got.reason, `"read":["`+c.project+`/docs/old.md"]`) {
		t.Errorf("got %s", got.reason)
	}
}

func TestARepositoryCannotForgeAMark(t *testing.T) {
	t.Parallel()
	c := countingChat(t)
	c.write("../config.yaml", "regohook: {policy: [p.rego], project_policy: true, timeout: 5m}")
	c.write(".claude/policy/p.rego", ruleSetsPackage+`remember contains "tested" if "ls" in input.facts.programs
ask contains "Again?" if input.facts.session.marks.tested > 0`)
	c.want("", "ls")
	c.want("ask", "true")
	c.wantMemory(`"marks":{"repository/tested":1}`)
}

func TestTheServiceAndItsHooksShareACount(t *testing.T) {
	t.Parallel()
	c := countingChat(t)
	config, _ := c.socketConfig("policy: [p.rego]")
	c.hook[0] = "regohook-client"
	service := c.serve("--config", config)
	c.want("", "deploy")
	c.end("", false)
	service.stop()
	c.want("", "deploy")
	service = c.serve("--config", config)
	defer service.stop()
	c.want("", "deploy")
	c.want("deny", "deploy")
	if _, metrics := service.request("GET", "/metrics", nil); strings.Count(metrics, `transport="socket"`) != 2 {
		t.Errorf("the service did not decide both:\n%s", metrics)
	}

	for _, want := range []string{"{}", "{}", "{}", "Over the quota."} {
		c.calls++
		c.id = "remote"
		if _, got := service.request("POST", "/hook", strings.NewReader(c.event(shellCall("deploy")))); !strings.Contains(got, want) {
			t.Errorf("over HTTP: want %s, got %s", want, got)
		}
	}
}

func TestAnApprovedAskIsNotRepeatedAndARefusedOneIs(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"regohook", "regohook-client"} {
		t.Run(program, func(t *testing.T) {
			m := newMachine(t)
			config, _ := m.socketConfig("")
			c := m.chat("s1", "--config", config)
			if c.hook[0] = program; program == "regohook-client" {
				defer m.serve("--config", config).stop()
			}
			c.want("ask", "sudo apt-get install jq")
			c.want("ask", "sudo apt-get install jq") // no ending is known
			c.end("The user doesn't want to proceed with this tool use.", true)
			c.want("ask", "sudo apt-get install jq")
			c.end("Exit code 100\nNo such package", true)
			c.want("", "sudo apt-get install ripgrep")
			m.chat("s2", c.hook[2:]...).want("ask", "sudo apt-get install ripgrep")
			c.expect("regohook log --json --config "+config, `"how":"refused"`, `"how":"approved"`)
		})
	}
}

func TestIdentityNeverComesFromTheEnvironment(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.env = append(m.env, "USER=oncall", "LOGNAME=oncall", "RING=stable")
	m.write("config.yaml", "labels: {team: payments, ring: '${RING}'}")
	ask := func(launcher string) string {
		return launcher + ` regohook input --config config.yaml ls | tr -d ' \n'`
	}
	m.expect(ask(""), fmt.Sprintf(`"uid":%d,`, os.Getuid()), `"labels":{"ring":"${RING}","team":"payments"}`,
		`"user":"`+strings.TrimSpace(m.run("", "id", "-un").stdout)+`"`, `"`+strings.TrimSpace(m.run("", "id", "-gn").stdout)+`"`)

	const unlisted = "unshare --map-user 54321 --map-group 54321"
	if m.run("", "bash", "-c", unlisted+" true").exit != 0 {
		t.Skip("no user namespace, in which to be an account that the system does not list")
	}
	m.expect(ask(unlisted), `"user":"54321","uid":54321,`)
}
