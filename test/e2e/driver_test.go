//go:build e2e

package e2e

import (
	"net"
	"testing"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

func TestSandboxStartsEachTestAfresh(t *testing.T) {
	sandbox.Reset(t)
	paths := []string{claude.ManagedSettings, "/etc/regohook/config.yaml", "/var/lib/regohook/state", "/run/regohook/pid", "notes.txt"}
	for _, path := range paths {
		sandbox.Write(t, path, "{}")
	}
	sandbox.Reset(t)
	for _, path := range paths {
		if sandbox.Exists(path) {
			t.Errorf("%s outlived Reset", path)
		}
	}
	interfaces, err := net.Interfaces()
	if err != nil {
		t.Fatal(err)
	}
	for _, each := range interfaces {
		if up := each.Flags&net.FlagUp != 0; up != (each.Name == "lo") {
			t.Errorf("interface %s: up=%t", each.Name, up)
		}
	}
}

// The control for every denial in this package: with no hook, the same calls go through.
func TestClientWithoutAHookRunsEverything(t *testing.T) {
	sandbox.Reset(t)
	write, nested := claude.Write(sandbox.Project+"/.env", "A=1\n"), claude.Bash("touch nested")
	claude.Session{Calls: []*claude.Call{write, claude.Agent("Touch a file.", nested)}}.Run(t)
	write.WantRan(t)
	nested.WantRan(t)
	if !sandbox.Exists(".env") || !sandbox.Exists("nested") {
		t.Error("the calls left no files")
	}
}
