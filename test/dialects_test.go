package test

import (
	"os"
	"strings"
	"testing"
)

func TestPackReadsEachDialect(t *testing.T) {
	t.Parallel()
	for dialect, tool := range map[string]string{"bash": "Bash", "powershell": "PowerShell", "zsh": "Bash"} {
		t.Run(dialect, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile("testdata/dialects/" + dialect + ".txt")
			if err != nil {
				t.Fatal(err)
			}
			m := newMachine(t)
			for line := range strings.Lines(string(text)) {
				want, command, _ := strings.Cut(strings.TrimSpace(line), " ")
				if want != "stop" && want != "pass" {
					continue
				}
				verdict, reason := packJudge(m, tool, map[string]string{"command": strings.ReplaceAll(command, "⏎", "\n")})
				if stopped := verdict == "deny" || verdict == "ask"; stopped != (want == "stop") {
					t.Errorf("%s\nwant %s, got %q %s", command, want, verdict, reason)
				}
			}
		})
	}
}
