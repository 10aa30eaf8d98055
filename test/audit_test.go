package test

import (
	"bufio"
	"os/exec"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/soak"
)

func TestEveryDecisionArrives(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	soak.Run(t, func(args ...string) *exec.Cmd { return m.command("regohook", args...) }, 160)
}

func TestLogFollows(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.run(bashEvent(m.project, "echo before"), "regohook", "hook")
	follow := m.command("regohook", "log", "--follow")
	output, err := follow.StdoutPipe()
	if err == nil {
		err = follow.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = follow.Wait() }) // killed when the test ends
	lines := bufio.NewScanner(output)
	for _, want := range []string{"echo before", "echo after"} {
		if !lines.Scan() || !strings.HasSuffix(lines.Text(), want) {
			t.Fatalf("got %q, want %q", lines.Text(), want)
		}
		m.run(bashEvent(m.project, "echo after"), "regohook", "hook")
	}
}
