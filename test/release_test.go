package test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// testdata/released holds what release 1b02f3b offered and stored. Neither file ever changes.
const releasedDir = "test/testdata/released"

type schemaNode struct {
	Type       string
	Items      *schemaNode
	Properties map[string]schemaNode
}

func (n schemaNode) paths(prefix string) []string {
	paths := []string{prefix + " " + n.Type}
	if n.Items != nil {
		paths = append(paths, n.Items.paths(prefix+"[]")...)
	}
	for name, property := range n.Properties {
		paths = append(paths, property.paths(prefix+"."+name)...)
	}
	return paths
}

func TestReleasedNamesRemain(t *testing.T) {
	t.Parallel()
	var released struct {
		Commands              map[string][]string
		Rules, Input, Helpers []string
	}
	var schema schemaNode
	for name, into := range map[string]any{releasedDir + "/names.json": &released, "rego/schema/input.json": &schema} {
		if err := json.Unmarshal([]byte(readFile(t, name)), into); err != nil {
			t.Fatal(err)
		}
	}
	remain := func(kind string, then, now []string) {
		for _, name := range then {
			if !slices.Contains(now, name) {
				t.Errorf("%s: %s is gone", kind, name)
			}
		}
	}

	m := newMachine(t)
	for command, flags := range released.Commands {
		help := m.run("", "regohook", append(strings.Fields(command), "--help")...)
		words := strings.Fields(strings.ReplaceAll(help.stdout, ",", " "))
		remain("regohook "+command, slices.Concat(strings.Fields(command), flags), words)
	}
	var ids []string
	for _, rule := range packRules(t) {
		ids = append(ids, rule.ID)
	}
	remain("rules", released.Rules, ids)
	remain("input", released.Input, schema.paths("input"))
	// Stock OPA's type checker refuses a function that is gone or takes other arguments. A rule must have a value.
	m.write("uses.rego", "package uses\n\nhelpers if {\n"+strings.Join(released.Helpers, "\n")+"\n}\n")
	if got := m.run("", "opa", "check", "--ignore", "*_test.rego", "uses.rego", filepath.Join(repoRoot, "rego", "claude")); got.exit != 0 {
		t.Errorf("%s%s", got.stdout, got.stderr)
	}
	for _, helper := range released.Helpers {
		if name, isRule := strings.CutPrefix(helper, "_ = "); isRule && !strings.Contains(name, "(") {
			got := m.run(`{"facts": {"homes": [], "own_paths": [], "files": []}}`,
				"opa", "eval", "--fail", "-I", "--ignore", "*_test.rego", "-d", filepath.Join(repoRoot, "rego"), name)
			if got.exit != 0 {
				t.Errorf("%s is undefined", name)
			}
		}
	}
}

// releasedMachine has a config, a bundle store, a log and a repository made by `init`, as the release left them.
func releasedMachine(t *testing.T) *machine {
	t.Helper()
	m := newMachine(t)
	if got := m.run("", "tar", "--no-same-owner", "-xzf", filepath.Join(repoRoot, releasedDir, "stored.tar.gz")); got.exit != 0 {
		t.Fatal(got.stderr)
	}
	return m
}

func (m *machine) expect(command string, parts ...string) {
	m.t.Helper()
	got := m.run("", "bash", "-c", command)
	for _, part := range parts {
		if !strings.Contains(got.stdout+got.stderr, part) {
			m.t.Errorf("%s: the output lacks %q", command, part)
		}
	}
	if got.exit != 0 || m.t.Failed() {
		m.t.Fatalf("%s: exit %d\n%s%s", command, got.exit, got.stdout, got.stderr)
	}
}

func TestReleasedConfigAndBundleOpen(t *testing.T) {
	t.Parallel()
	m := releasedMachine(t)
	for command, want := range map[string]string{"rm -rf ~": "filesystem.", "git push --force origin main": "git.", "ls": "", "npm test": ""} {
		got := m.run(bashEvent(m.project, command), "regohook", "hook", "--config", "config.yaml")
		if got.exit != 0 || !strings.Contains(got.stdout, want) || (want == "") != (got.stdout == "") {
			t.Errorf("%s: got %+v", command, got)
		}
	}
	m.expect("regohook log --config config.yaml --json -n 1", `"revision":"v1"`)
}

func TestReleasedLogOpens(t *testing.T) {
	t.Parallel()
	m := releasedMachine(t)
	m.expect("regohook log --config config.yaml", "rm -rf ~", "git reset --hard", "ls -la", ".env")
	m.expect("regohook explain --config config.yaml --last", "deny", "filesystem.")
	m.expect("regohook replay --config config.yaml --fail-on-change", "4 calls")
	if got := m.run("", "regohook", "input", "--config", "config.yaml", "--last"); strings.Contains(got.stdout, "null") {
		t.Errorf("a later fact is null:\n%s", got.stdout)
	}
}

func TestReleasedRepositoryOpens(t *testing.T) {
	t.Parallel()
	m := releasedMachine(t)
	fixtures := filepath.Join(m.project, "policy", "claude", "fixture", "data.json")
	before, _ := os.ReadFile(fixtures)
	m.expect("regohook check policy && regohook test --frozen policy && opa test policy --ignore '*.yaml' --ignore '*.lock'")
	if after, err := os.ReadFile(fixtures); err != nil || string(after) != string(before) {
		t.Errorf("--frozen changed the fixtures: %v", err)
	}
	m.expect("regohook init --update policy && regohook test policy && regohook test --frozen policy")
}
