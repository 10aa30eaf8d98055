//go:build e2e

package e2e

import (
	"os"
	"regexp"
	"testing"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

// compileTypeScript checks the sources, by file name, against the SDK's declarations.
// It returns the directory that holds their JavaScript.
func compileTypeScript(t *testing.T, sources map[string]string) string {
	t.Helper()
	dir, modules := t.TempDir(), sandbox.Checkout(".tools/npm/node_modules")
	if err := os.Symlink(modules, dir+"/node_modules"); err != nil {
		t.Fatal(err)
	}
	for name, source := range sources {
		sandbox.Write(t, dir+"/"+name, source)
	}
	sandbox.Write(t, dir+"/tsconfig.json",
		`{"compilerOptions": {"strict": true, "module": "nodenext", "skipLibCheck": true, "types": ["node"]}}`)
	sandbox.Run(t, "node", modules+"/typescript/bin/tsc", "--project", dir)
	return dir
}

func TestSDKProgramsInTheDocs(t *testing.T) {
	page, err := os.ReadFile(sandbox.Checkout("docs/sdk.md"))
	if err != nil {
		t.Fatal(err)
	}
	programs := regexp.MustCompile("(?s)```ts[^\n]*\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(programs) != 2 {
		t.Fatalf("docs/sdk.md has %d TypeScript programs, want 2", len(programs))
	}
	sandbox.Reset(t)
	dir := compileTypeScript(t, map[string]string{"settings.mts": programs[0][1], "callback.mts": programs[1][1]})
	settings, callback := []string{"node", dir + "/settings.mjs"}, []string{"node", dir + "/callback.mjs"}

	t.Run("settings", func(t *testing.T) {
		sandbox.Reset(t)
		sandbox.Run(t, sandbox.Regohook, "install", "--scope", "project")
		wantPackEnforced(t, settings)
	})
	t.Run("callback", func(t *testing.T) {
		sandbox.Reset(t)
		wantPackEnforced(t, callback)
	})
	t.Run("callback with a broken config", func(t *testing.T) {
		sandbox.Reset(t)
		sandbox.Write(t, "/etc/regohook/config.yaml", "regohook: {mood: enforce}\n")
		call := claude.Bash("touch built")
		claude.Session{Launcher: callback, Calls: []*claude.Call{call}}.Run(t)
		call.WantDenied(t, "mood")
		wantFiles(t, map[string]bool{"built": false})
	})
	t.Run("callback with no binary", func(t *testing.T) {
		sandbox.Reset(t)
		call := claude.Write(sandbox.Project+"/built", "")
		claude.Session{Launcher: callback, Env: []string{"PATH=" + t.TempDir()}, Calls: []*claude.Call{call}}.Run(t)
		call.WantDenied(t, "ENOENT")
		wantFiles(t, map[string]bool{"built": false})
	})
}

func wantPackEnforced(t *testing.T, launcher []string) {
	t.Helper()
	work, secret := claude.Bash("touch built"), claude.Write(sandbox.Project+"/.env", "A=1\n")
	transcript := claude.Session{Launcher: launcher, Calls: []*claude.Call{work, secret}}.Run(t)
	work.WantRan(t)
	secret.WantDenied(t, ".env")
	wantText(t, "the program's output", transcript.Stdout, ".env")
	wantFiles(t, map[string]bool{"built": true, ".env": false})
}
