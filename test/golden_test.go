package test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
)

// factsSummary shows, as a warning, what the facts make of a payload.
const factsSummary = `{"warn": [concat(" ", array.flatten([
	["facts:"], input.facts.programs,
	[$"{file.access}:{file.path}" | some file in input.facts.files],
	[$"url:{url.host}" | some url in input.facts.urls],
	[$"mcp:{input.facts.mcp.server}" | input.facts.mcp.server != ""],
	["incomplete" | not input.facts.complete],
]))]}`

// varying matches an error's wording and an id, neither of which is part of a shape.
var varying = regexp.MustCompile(`(regohook could not |Decision id: |regohook approve )(\\.|[^"\\])*`)

// TestGoldenResponses answers each recorded payload with its event's decisions in
// testdata/events/decisions.json, with its facts, and with an error. A line of the golden
// file holds the payload, the decision's name, the exit status and stdout. `make e2e` checks
// those lines against the Agent SDK's types.
func TestGoldenResponses(t *testing.T) {
	t.Parallel()
	var decisions map[string]map[string]json.RawMessage
	if err := json.Unmarshal([]byte(readFile(t, "test/testdata/events/decisions.json")), &decisions); err != nil {
		t.Fatal(err)
	}
	m := newMachine(t)
	m.env = append(m.env, "HOME=/home/dev", "XDG_STATE_HOME="+m.home, "CLAUDE_PROJECT_DIR=/home/dev/project",
		"CLAUDE_CODE_SESSION_ATTENDED=0", "CLAUDE_CODE_ENTRYPOINT=sdk-cli")
	m.write("config.yaml", "persistence_directory: state\nregohook: {timeout: 5m}\n")

	var got strings.Builder
	for _, event := range slices.Sorted(maps.Keys(decisions)) {
		rules := map[string]string{"facts": factsSummary, "error": `{"warn": true}`}
		for name, decision := range decisions[event] {
			rules[name] = string(decision)
		}
		payloads := payloadsOf(t, event)
		for _, payload := range slices.Sorted(maps.Keys(payloads)) {
			names := slices.Sorted(maps.Keys(rules))
			if len(payloads) > 3 && !strings.Contains(payload, ".Bash") {
				names = []string{"deny", "facts"} // The tool makes no difference to the other shapes.
			}
			for _, name := range names {
				m.write("policy.rego", fmt.Sprintf("package claude.%s\n\ndecision := %s\n", strings.ToLower(event), rules[name]))
				response := m.run(payloads[payload], "regohook", "hook", "--config", "config.yaml", "--policy", "policy.rego")
				if response.exit != 0 && response.stderr == "" {
					t.Errorf("%s %s: exit status %d with no reason on stderr", payload, name, response.exit)
				}
				stdout := varying.ReplaceAllString(response.stdout, "$1...")
				fmt.Fprintln(&got, strings.TrimSpace(fmt.Sprintln(payload, name, response.exit, stdout)))
			}
		}
	}
	matchGolden(t, "test/testdata/events/responses.golden", got.String())
}

// payloadsOf returns an event's recorded payloads, by name.
func payloadsOf(t *testing.T, event string) map[string]string {
	t.Helper()
	if event == "TeammateIdle" { // None has been recorded, so this one follows the SDK's type.
		return map[string]string{event: `{"hook_event_name": "TeammateIdle", "cwd": "/home/dev/project", "teammate_name": "a", "team_name": "b"}`}
	}
	files, _ := filepath.Glob(filepath.Join("testdata", "payloads", event+".*"))
	if len(files) == 0 {
		t.Fatalf("no payload is recorded for %s", event)
	}
	payloads := map[string]string{}
	for _, file := range files {
		payloads[strings.TrimSuffix(filepath.Base(file), ".json")] = readFile(t, filepath.Join("test", file))
	}
	return payloads
}

func readFile(t *testing.T, pathInRepo string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(repoRoot, pathInRepo))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func matchGolden(t *testing.T, pathInRepo, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(filepath.Join(repoRoot, pathInRepo), []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if changes := diff.Diff(pathInRepo, []byte(readFile(t, pathInRepo)), "now", []byte(got)); changes != nil {
		t.Errorf("run `go test ./test -run %s -update` if this is right:\n%s", t.Name(), changes)
	}
}
