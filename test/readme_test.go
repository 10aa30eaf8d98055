package test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

// TestReadmeQuickStart installs as the README says, and compares the settings with those in docs/install.md.
func TestReadmeQuickStart(t *testing.T) {
	t.Parallel()
	if commands := "make install && regohook install"; !strings.Contains(readFile(t, "README.md"), commands) {
		t.Fatalf("the README no longer says %s", commands)
	}
	m := newMachine(t)

	// The binaries are built already, and other tests are running them.
	install := exec.CommandContext(t.Context(), "make", "--assume-old=build", "install", "PREFIX="+filepath.Join(m.home, ".local"))
	install.Dir = repoRoot
	if output, err := install.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if got := m.start(&exec.Cmd{
		Path: filepath.Join(m.home, ".local", "bin", "regohook"), Args: []string{"regohook", "install"}, Dir: m.project, Env: m.env,
	})(); got.exit != 0 {
		t.Fatalf("install: %+v", got)
	}
	written, err := os.ReadFile(filepath.Join(m.home, ".claude", "settings.json"))
	if err != nil {
		t.Fatal(err)
	}
	shown := regexp.MustCompile("(?s)```json\n(.*?)```").FindStringSubmatch(readFile(t, "docs/install.md"))[1]
	var got, want struct{ Hooks struct{ PreToolUse any } }
	if err := json.Unmarshal([]byte(strings.ReplaceAll(string(written), m.home, "/home/dev")), &got); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(shown), &want); err != nil || want.Hooks.PreToolUse == nil || !reflect.DeepEqual(got, want) {
		t.Errorf("install wrote %v, and docs/install.md shows %v (%v)", got, want, err)
	}
}
