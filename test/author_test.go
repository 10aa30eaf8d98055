package test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckIsSilentOnShippedPolicies(t *testing.T) {
	t.Parallel()
	recipes, _ := filepath.Glob(filepath.Join(repoRoot, "bundles", "cookbook", "*", "*.rego"))
	dirs := map[string]bool{filepath.Join(repoRoot, "rego"): true, filepath.Join(repoRoot, "bundles", "org", "policy"): true}
	for _, file := range recipes {
		dirs[filepath.Dir(file)] = true
	}
	for dir := range dirs {
		args := []string{"check", "--strict", dir}
		if _, err := os.Stat(filepath.Join(dir, "config.yaml")); err == nil {
			args = append(args, "--config", filepath.Join(dir, "config.yaml"))
		}
		if got := newMachine(t).run("", "regohook", args...); got != (result{}) {
			t.Errorf("%s: %+v", dir, got)
		}
	}
}

// TestTutorialPassesRegal follows the tutorial, and then runs the CI commands of the README that it wrote.
func TestTutorialPassesRegal(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat(filepath.Join(toolsDir, "regal")); err != nil {
		t.Skip("Regal is not built: `make lint` builds it")
	}
	reader := &docReader{machine: newMachine(t), cwd: "."}
	follow := func(page string) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range fence.FindAllStringSubmatch(string(text), -1) {
			reader.follow(block[2], block[3])
		}
	}
	follow(filepath.Join(repoRoot, "docs", "tutorial.md"))
	reader.cwd = "policy"
	follow(filepath.Join(reader.project, "policy", "README.md"))
	if !strings.Contains(reader.output, "No violations found") {
		t.Errorf("Regal did not run:\n%s", reader.output)
	}
}
