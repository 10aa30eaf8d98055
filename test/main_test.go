// Package test runs the built binaries as a user and Claude Code would.
package test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/soak"
)

var update = flag.Bool("update", false, "rewrite golden files and generated docs")

// repoRoot is the checkout; binDir holds the built binaries, and toolsDir stock opa.
var repoRoot, binDir, toolsDir string

func TestMain(m *testing.M) {
	if err := build(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// build writes to a lasting folder, so that an unchanged binary is not linked again.
func build() (err error) {
	if repoRoot, err = filepath.Abs(".."); err != nil {
		return err
	}
	binDir, toolsDir = filepath.Join(repoRoot, "bin"), filepath.Join(repoRoot, ".tools", "bin")
	if _, err := exec.LookPath(filepath.Join(toolsDir, "opa")); err != nil {
		return fmt.Errorf("stock opa is missing: run `make test`, which builds it: %w", err)
	}
	command := exec.Command("go", "build", "-o", binDir+string(filepath.Separator), "./cmd/...")
	command.Dir, command.Env = repoRoot, append(os.Environ(), "CGO_ENABLED=0")
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("build: %w\n%s", err, output)
	}
	return nil
}

func searchPath() string {
	return strings.Join([]string{binDir, toolsDir, os.Getenv("PATH")}, string(os.PathListSeparator))
}

// machine is a scratch home with a project in it.
type machine struct {
	t             *testing.T
	home, project string
	env           []string
}

func newMachine(t *testing.T) *machine {
	t.Helper()
	base, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { soak.AwaitSyncs(base) })
	m := &machine{t: t, home: filepath.Join(base, "dev"), project: filepath.Join(base, "dev", "project")}
	m.env = []string{"HOME=" + m.home, "PATH=" + searchPath(), "TMPDIR=" + filepath.Join(base, "tmp")}
	if err := errors.Join(os.MkdirAll(m.project, 0o755), os.Mkdir(filepath.Join(base, "tmp"), 0o755)); err != nil {
		t.Fatal(err)
	}
	return m
}

// write creates a file in the project and returns its path.
func (m *machine) write(name, text string) string {
	m.t.Helper()
	path := filepath.Join(m.project, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		m.t.Fatal(err)
	}
	return path
}

// command prepares one of the built binaries, or another program, to run in the project.
func (m *machine) command(program string, args ...string) *exec.Cmd {
	for _, dir := range []string{binDir, toolsDir} {
		if path, err := exec.LookPath(filepath.Join(dir, program)); err == nil {
			program = path
			break
		}
	}
	command := exec.CommandContext(m.t.Context(), program, args...)
	command.Dir, command.Env = m.project, m.env
	return command
}

type result struct {
	stdout, stderr string
	exit           int
}

func (m *machine) run(stdin, program string, args ...string) result {
	m.t.Helper()
	command := m.command(program, args...)
	command.Stdin = strings.NewReader(stdin)
	return m.start(command)()
}

// start starts a command and returns the function that waits for its result.
func (m *machine) start(command *exec.Cmd) func() result {
	m.t.Helper()
	var stdout, stderr bytes.Buffer
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Start(); err != nil {
		m.t.Fatal(err)
	}
	return func() result {
		m.t.Helper()
		if err := command.Wait(); err != nil && !errors.As(err, new(*exec.ExitError)) {
			m.t.Fatal(err)
		}
		return result{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
	}
}
