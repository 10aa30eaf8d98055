//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/regohook/regohook/test/e2e/claude"
	"github.com/regohook/regohook/test/e2e/sandbox"
)

// enforce starts a new machine whose managed hook answers the events from the
// policy paths, or from the embedded pack when there are none.
func enforce(t *testing.T, paths []string, events ...string) {
	t.Helper()
	sandbox.Reset(t)
	// The default deadline is for a laptop, not for a loaded test machine.
	sandbox.Write(t, "/etc/regohook/config.yaml", "regohook: {timeout: 50s}\n")
	argv := []string{sandbox.Regohook, "hook"}
	for _, path := range paths {
		argv = append(argv, "--policy", path)
	}
	claude.Register(t, argv, events...)
}

// policies saves the modules as one policy path.
func policies(t *testing.T, modules ...string) []string {
	t.Helper()
	dir := t.TempDir()
	for i, module := range modules {
		sandbox.Write(t, fmt.Sprintf("%s/%d.rego", dir, i), module)
	}
	return []string{dir}
}

// recipes are the policy paths of the cookbook's recipes.
func recipes(names ...string) []string {
	var paths []string
	for _, name := range names {
		paths = append(paths, sandbox.Checkout("bundles/cookbook/"+name))
	}
	return paths
}

func wantText(t *testing.T, what, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%s lacks %q: %q", what, part, text)
	}
}

func wantFiles(t *testing.T, exists map[string]bool) {
	t.Helper()
	for path, want := range exists {
		if got := sandbox.Exists(path); got != want {
			t.Errorf("%s: exists=%t, want %t", path, got, want)
		}
	}
}

func wantTurns(t *testing.T, transcript claude.Transcript, want int) {
	t.Helper()
	if got := len(transcript.Turns); got != want {
		t.Fatalf("the model was asked %d times, want %d\n%s", got, want, transcript.Stdout)
	}
}
