package test

import (
	"encoding/json"
	"io/fs"
	"maps"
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

func packData[T any](t *testing.T, folder string) T {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(repoRoot, "rego", "claude", folder, "data.json"))
	if err != nil {
		t.Fatal(err)
	}
	return packDecode[T](t, result{stdout: string(text)})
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

// The router does not look a routine command up in the table of programs, so no phrase may match one.
func TestPackSkipsNoPhraseAsRoutine(t *testing.T) {
	t.Parallel()
	examples := packPhraseExamples(t)
	for _, routine := range packData[[]string](t, "rules/commands/routine") {
		for example, id := range examples {
			if strings.HasPrefix(example+" ", routine+" ") {
				t.Errorf("%q offends %s, but %q is routine", example, id, routine)
			}
		}
	}
}

// Each phrase is read by the real parser, whose idea of a program's flags may differ from the table's.
func TestPackMatchesEveryPhrase(t *testing.T) {
	t.Parallel()
	examples := packPhraseExamples(t)
	m := newMachine(t)
	input := m.run("", "regohook", "input", strings.Join(slices.Sorted(maps.Keys(examples)), "\n"))
	query := `{[command.text, id] | some id, commands in data.claude.rules.commands.phrases.offending; some command in commands}`
	found := packDecode[[][2]string](t, m.run(input.stdout, "opa", "eval", "--stdin-input", "--format", "raw",
		"--strict-builtin-errors", "--ignore", "*_test.rego", "--ignore", "fixture", "--data", filepath.Join(repoRoot, "rego"), query))
	for example, id := range examples {
		if !slices.Contains(found, [2]string{example, id}) {
			t.Errorf("%q does not offend %s", example, id)
		}
	}
}

// packPhraseExamples maps a command that says each phrase of the table of programs to its rule.
func packPhraseExamples(t *testing.T) map[string]string {
	t.Helper()
	table, examples := packData[map[string]json.RawMessage](t, "rules/commands/programs"), map[string]string{}
	for program, entry := range table {
		var alias string
		if json.Unmarshal(entry, &alias) == nil {
			entry = table[alias]
		}
		for id, phrases := range packDecode[map[string][]string](t, result{stdout: string(entry)}) {
			for _, phrase := range phrases {
				examples[packPhraseExample(program, phrase)] = id
			}
		}
	}
	return examples
}

func packPhraseExample(program, phrase string) string {
	words := []string{program}
	for token := range strings.FieldsSeq(phrase) {
		if choice, _, _ := strings.Cut(token, "|"); token != "..." && token[0] != '!' {
			words = append(words, strings.NewReplacer("$(docker*", "$(docker ps -q)", "*", "x", "=", " ").Replace(choice))
		}
	}
	return strings.Join(words, " ")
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
