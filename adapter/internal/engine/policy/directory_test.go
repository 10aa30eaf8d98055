package policy

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestPolicyNamedOneFolderOffIsAnError(t *testing.T) {
	for prefix, misplaced := range map[string]bool{"claude/": false, "": true, "policy/claude/": true} {
		_, err := ReadFS("test", fstest.MapFS{
			prefix + "p.rego":             {Data: []byte(ruleSets + "deny contains data.claude.settings.word")},
			prefix + "settings/data.json": {Data: []byte(`{"word": "yes"}`)},
		})
		if (err != nil) != misplaced || misplaced && !strings.Contains(err.Error(), "use the folder that holds claude/settings") {
			t.Errorf("%q: got %v", prefix, err)
		}
	}
}
