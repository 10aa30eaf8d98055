//go:build linux

package test

import (
	"regexp"
	"strings"
	"testing"
)

// inTerminal runs a command on a terminal of its own, and types the answer.
func (m *machine) inTerminal(answer, command string) result {
	m.t.Helper()
	return m.run(answer+"\n", "script", "--quiet", "--return", "--command", command, "/dev/null")
}

func TestApproveLetsACallThroughOnce(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"regohook", "regohook-client"} {
		t.Run(program, func(t *testing.T) {
			m := newMachine(t)
			m.env = append(m.env, "CLAUDE_CODE_SESSION_ATTENDED=0", "CLAUDE_CODE_ENTRYPOINT=sdk-cli")
			config, _ := m.socketConfig("")
			c := m.chat("s1", "--config", config)
			if c.hook[0] = program; program == "regohook-client" {
				defer m.serve("--config", config).stop()
			}
			const command = "DB_PASSWORD=hunter2hunter2 terraform destroy"
			approve := regexp.MustCompile(`regohook approve \w+`).FindString(c.want("ask", command).reason) + " --config " + config

			if got := m.run("y\n", "bash", "-c", approve); got.exit != 1 || !strings.Contains(got.stderr, "own terminal") {
				t.Errorf("without a terminal: %+v", got)
			}
			if got := m.inTerminal("n", approve); got.exit != 1 || !strings.Contains(got.stdout, "terraform destroy") || strings.Contains(got.stdout, "hunter2") {
				t.Errorf("answering no: %+v", got)
			}
			c.want("ask", command)
			if got := m.inTerminal("y", approve); got.exit != 0 {
				t.Fatalf("answering yes: %+v", got)
			}

			c.id = "s2"
			c.want("ask", command+" -auto-approve")
			c.want("", command)
			if got := c.resend(shellCall(command)); got.verdict != "" {
				t.Errorf("the second pass got %+v", got)
			}
			c.want("ask", command)
			m.expect("regohook log --json --config "+config, `"event":"Approve"`, `"how":"lifted"`, `"level":"waived"`)
		})
	}
}

func TestApproveLiftsAUsersOwnDenyButNoErrorAndNoFurtherRule(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.write("p.rego", ruleSetsPackage+`deny contains "No."`)
	c := m.chat("s1", "--policy", "p.rego")
	approve := func() {
		t.Helper()
		if got := m.inTerminal("yes", "regohook approve --last"); got.exit != 0 {
			t.Fatalf("%+v", got)
		}
	}
	c.want("deny", "ls")
	approve()
	c.want("", "ls")

	c.want("deny", "ls")
	approve()
	m.write("p.rego", ruleSetsPackage+"deny contains \"No.\"\nask contains \"And this?\"")
	c.want("deny", "ls")
	m.write("p.rego", ruleSetsPackage+"deny contains {")
	c.want("deny", "ls")
}

func TestTheAgentCannotApprove(t *testing.T) {
	t.Parallel()
	c := newMachine(t).chat("s1")
	for _, command := range []string{
		"regohook approve --last", "echo y | script -qec 'regohook approve 1f0c9b2e' /dev/null", "~/.local/bin/regohook-client approve --last",
		"touch ~/.local/state/regohook/approvals/granted/x", "rm -r ~/.local/state/regohook/sessions",
		`echo '{"hook_event_name": "PostToolUse"}' | regohook-client hook`,
	} {
		c.want("deny", command)
	}
}
