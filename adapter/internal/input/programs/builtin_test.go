package programs

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// Entries are found by their indentation, so each file must read the same when it is parsed whole.
func TestBuiltInTableReadsAsYAML(t *testing.T) {
	if files, err := os.ReadDir("table"); err != nil || len(files) != len(topics) {
		t.Errorf("table/ has %d files and topics lists %d: %v", len(files), len(topics), err)
	}
	seen := map[string]bool{}
	for _, file := range topics {
		var whole map[string]*source
		decoder := yaml.NewDecoder(strings.NewReader(*file.text))
		decoder.KnownFields(true)
		if err := decoder.Decode(&whole); err != nil {
			t.Fatalf("%s: %v", file.name, err)
		}
		compareEntries(t, file.name, file.entries(), whole, seen)
	}
}

func compareEntries(t *testing.T, path string, cut []*entry, whole map[string]*source, seen map[string]bool) {
	t.Helper()
	if len(cut) != len(whole) {
		t.Errorf("%s: %d entries were found, of %d", path, len(cut), len(whole))
	}
	for _, e := range cut {
		for name := range strings.FieldsSeq(e.names) {
			if seen[name] {
				t.Errorf("%s: %s has two entries", path, name)
			}
			seen[name] = true
		}
		if _, err := e.compile(); err != nil || whole[e.names] == nil {
			t.Errorf("%s: %s cannot be read alone: %v", path, e.names, err)
			continue
		}
		own, subcommands := e.cutSubcommands()
		var alone map[string]source
		want := *whole[e.names]
		compareEntries(t, path+" "+e.names, subcommands, want.Subcommands, map[string]bool{})
		if want.Subcommands = nil; yaml.Unmarshal([]byte(own), &alone) != nil || !reflect.DeepEqual(alone[e.names], want) {
			t.Errorf("%s: %s reads differently alone: put subcommands last", path, e.names)
		}
	}
}
