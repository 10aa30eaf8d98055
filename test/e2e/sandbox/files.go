//go:build e2e

package sandbox

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Write creates a file and its directories. A relative path is in the project,
// and text that starts with "#!" is made executable.
func Write(t *testing.T, path, text string) string {
	t.Helper()
	path = inProject(path)
	mode := os.FileMode(0o644)
	if strings.HasPrefix(text, "#!") {
		mode = 0o755
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), mode); err != nil {
		t.Fatal(err)
	}
	return path
}

// Exists reports whether there is a file at path. A relative path is in the project.
func Exists(path string) bool {
	_, err := os.Lstat(inProject(path))
	return err == nil
}

// Command prepares a program to run in the project with a bare environment.
// It is killed when the test ends.
func Command(t *testing.T, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir = Project
	command.Env = []string{"HOME=" + Home, "PATH=" + os.Getenv("PATH"), "TMPDIR=" + Temp, "SHELL=/bin/bash", "LANG=C.UTF-8"}
	return command
}

// Run runs a Command that must succeed, and returns its standard output.
func Run(t *testing.T, program string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	command := Command(t, program, args...)
	command.Stderr = &stderr
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", command, err, stdout, &stderr)
	}
	return string(stdout)
}

func inProject(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(Project, path)
}
