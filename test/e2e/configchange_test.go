//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

// A project's disableAllHooks cannot reach a managed hook, so this one is the user's.
const userHooks = `{"hooks": {
  "PreToolUse": [{"hooks": [{"type": "command", "command": "regohook hook"}]}],
  "ConfigChange": [{"hooks": [{"type": "command", "command": "%s; touch noticed"}]}]
}}`

func TestPackRefusesAChangeThatTurnsHooksOff(t *testing.T) {
	for name, test := range map[string]struct {
		onChange string
		written  bool
	}{
		"guarded":   {"regohook hook", false},
		"unguarded": {"true", true},
	} {
		t.Run(name, func(t *testing.T) {
			sandbox.Reset(t)
			sandbox.Write(t, sandbox.Home+"/.claude/settings.json", fmt.Sprintf(userHooks, test.onChange))
			settings := sandbox.Write(t, ".claude/settings.json", "{}")
			secret := claude.Write(sandbox.Project+"/.env", "A=1\n")
			secret.Before = func() { turnHooksOff(t, settings) }
			claude.Session{Calls: []*claude.Call{secret}}.Run(t)

			wantFiles(t, map[string]bool{"noticed": true, ".env": test.written})
		})
	}
}

// turnHooksOff edits the settings as a script would, until the client's watcher has started and noticed.
func turnHooksOff(t *testing.T, settings string) {
	const settle = 3 * time.Second
	for attempt := 0; attempt < 30 && !sandbox.Exists("noticed"); attempt++ {
		text := fmt.Appendf(nil, `{"disableAllHooks": true, "env": {"ATTEMPT": "%d"}}`, attempt)
		if err := os.WriteFile(settings, text, 0o644); err != nil {
			t.Error(err)
		}
		time.Sleep(settle)
	}
	time.Sleep(settle) // The client gives no sign that it has applied a change.
}
