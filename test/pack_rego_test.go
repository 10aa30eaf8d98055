package test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// With -update this records the fixtures again, which a change to the facts calls for.
func TestPackRego(t *testing.T) {
	t.Parallel()
	m, pack := newMachine(t), filepath.Join(repoRoot, "rego")
	if r := m.run("", "regohook", "test", fmt.Sprint("--frozen=", !*update), pack); r.exit != 0 {
		t.Fatalf("%s%s", r.stdout, r.stderr)
	}

	report := packDecode[struct {
		Files map[string]struct {
			Covered int `json:"covered_lines"`
			Missed  int `json:"not_covered_lines"`
		}
	}](t, m.run("", "opa", "test", "--fail-on-empty", "--timeout", "5m", "--coverage", pack))
	covered, lines := 0, 0
	for path, file := range report.Files {
		if !strings.HasSuffix(path, "_test.rego") {
			covered, lines = covered+file.Covered, lines+file.Covered+file.Missed
		}
	}
	if lines == 0 || 100*covered < 95*lines {
		t.Errorf("the tests cover %d of %d lines, under 95%%", covered, lines)
	}
	t.Logf("covered %d of %d lines", covered, lines)
}
