package programs

import (
	"bytes"
	"errors"
	flags "flag"
	"fmt"
	"go/format"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

var update = flags.Bool("update", false, "rewrite builtin.go from the files in table")

const generatedHeader = `// Code generated from table/*.yaml by "make generate". DO NOT EDIT.

// The table is compiled in, so that a call parses no YAML to learn about its programs.

package programs

`

func TestGeneratedTableIsCurrent(t *testing.T) {
	files, _ := filepath.Glob("table/*.yaml")
	var lists, declarations strings.Builder
	for _, file := range files {
		text, err := os.ReadFile(file)
		var sources map[string]*source
		decoder := yaml.NewDecoder(bytes.NewReader(text))
		decoder.KnownFields(true)
		if err := errors.Join(err, decoder.Decode(&sources)); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		name := strings.TrimSuffix(filepath.Base(file), ".yaml") + "Entries"
		fmt.Fprintf(&lists, "%s,\n", name)
		fmt.Fprintf(&declarations, "\nvar %s = %s\n", name, entriesInGo(sources))
	}
	want, err := format.Source([]byte(generatedHeader + "var builtInEntries = [][]*entry{\n" + lists.String() + "}\n" + declarations.String()))
	if err == nil && *update {
		err = os.WriteFile("builtin.go", want, 0o644)
	}
	if got, _ := os.ReadFile("builtin.go"); err != nil || !bytes.Equal(got, want) {
		t.Errorf("builtin.go differs from the files in table: run `make generate` (%v)", err)
	}
}

func entriesInGo(sources map[string]*source) string {
	var text strings.Builder
	for _, e := range entriesOf(sources) {
		own := *e.source
		own.Subcommands = nil
		fmt.Fprintf(&text, "{names: %q, builtIn: func() source { return %s }", e.names, structInGo(reflect.ValueOf(own)))
		if len(e.source.Subcommands) > 0 {
			fmt.Fprintf(&text, ", subcommands: %s", entriesInGo(e.source.Subcommands))
		}
		text.WriteString("},\n")
	}
	return "[]*entry{\n" + text.String() + "}"
}

// structInGo is %#v without the empty fields.
func structInGo(value reflect.Value) string {
	var fields []string
	for field, member := range value.Fields() {
		if !member.IsZero() {
			fields = append(fields, fmt.Sprintf("%s: %#v", field.Name, member))
		}
	}
	return strings.NewReplacer("programs.modeSource{", "modeSource{", "programs.byPhrase{", "byPhrase{").
		Replace(value.Type().Name() + "{" + strings.Join(fields, ", ") + "}")
}

func TestEveryBuiltInEntryLoadsAndHasOneHome(t *testing.T) {
	seen := map[string]bool{}
	for _, entries := range builtInEntries {
		checkBuiltIn(t, "", entries, seen)
	}
}

func checkBuiltIn(t *testing.T, path string, entries []*entry, seen map[string]bool) {
	t.Helper()
	for _, e := range entries {
		for name := range strings.FieldsSeq(e.names) {
			if seen[name] {
				t.Errorf("%s%s has two entries", path, name)
			}
			seen[name] = true
		}
		if _, err := e.compile(); err != nil {
			t.Errorf("%s%v", path, err)
		}
		checkBuiltIn(t, path+e.names+": ", e.subcommands, map[string]bool{})
	}
}
