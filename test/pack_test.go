package test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// packRule is one entry of `regohook rules --json`.
type packRule struct{ ID, Level, Title, Description, Remedy string }

func packRules(t *testing.T) []packRule {
	t.Helper()
	return packDecode[[]packRule](t, newMachine(t).run("", "regohook", "rules", "--json"))
}

func packDecode[T any](t *testing.T, r result) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(r.stdout), &value); err != nil || r.exit != 0 {
		t.Fatalf("exit %d, %v\n%s%s", r.exit, err, r.stdout, r.stderr)
	}
	return value
}

// packJudge sends the hook one call, and returns its verdict ("" for no opinion) and reason.
func packJudge(m *machine, tool string, toolInput map[string]string) (verdict, reason string) {
	m.t.Helper()
	event, err := json.Marshal(map[string]any{
		"hook_event_name": "PreToolUse", "cwd": m.project, "tool_name": tool, "tool_input": toolInput,
	})
	if err != nil {
		m.t.Fatal(err)
	}
	r := m.run(string(event), "regohook", "hook")
	if r.exit == 0 && strings.TrimSpace(r.stdout) == "" {
		return "", ""
	}
	output := packDecode[struct {
		HookSpecificOutput struct{ PermissionDecision, PermissionDecisionReason string }
	}](m.t, r).HookSpecificOutput
	return output.PermissionDecision, output.PermissionDecisionReason
}

func packJudgeCommand(m *machine, command string) (verdict, reason string) {
	m.t.Helper()
	return packJudge(m, "Bash", map[string]string{"command": command})
}

func TestPackSuggestsOnlyWhatItPasses(t *testing.T) {
	t.Parallel()
	m, quoted := newMachine(t), regexp.MustCompile("`([^`]+)`")
	suggestions := map[string]string{}
	for _, rule := range packRules(t) {
		for _, match := range quoted.FindAllStringSubmatch(rule.Remedy, -1) {
			suggestions[match[1]] = rule.ID
		}
	}
	if len(suggestions) == 0 {
		t.Fatal("no remedy suggests a command")
	}
	for command, id := range suggestions {
		if verdict, reason := packJudgeCommand(m, command); verdict != "" {
			t.Errorf("%s suggests %q, which gets %s: %s", id, command, verdict, reason)
		}
	}
}

func TestPackRulesAreDescribed(t *testing.T) {
	t.Parallel()
	for _, rule := range packRules(t) {
		if rule.Title == "" || rule.Description == "" || rule.Remedy == "" || !slices.Contains([]string{"deny", "ask", "warn"}, rule.Level) {
			t.Errorf("incomplete METADATA: %+v", rule)
		}
	}
}

func TestPackNeverAllows(t *testing.T) {
	t.Parallel()
	rule := regexp.MustCompile(`(?m)^(default )?(allow|permissionDecision|updatedInput)\b`)
	pack := os.DirFS(filepath.Join(repoRoot, "rego", "claude"))
	entryPoints, err := fs.Glob(pack, "*/decision/*.rego")
	if err != nil || len(entryPoints) == 0 {
		t.Fatalf("no entry point: %v", err)
	}
	for _, path := range entryPoints {
		if text, err := fs.ReadFile(pack, path); err != nil || rule.Match(text) {
			t.Errorf("%s may skip the user's prompt: %v", path, err)
		}
	}
}
