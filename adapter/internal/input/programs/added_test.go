package programs

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/facts"
)

const addedEntries = `{
	"acmectl": {"acts_on": "cloud", "flags": {"--key": "secret", "-r": "text"},
		"effects": {"status": "read", "env retire": "destroy", "otherwise": "change"},
		"subcommands": {"shell": {"traits": "remote", "operands": "text command"}}},
	"k": {"like": "kubectl"},
	"kubectl": {"effects": {"acme retire": "destroy"}},
	"acme-*": {"effects": {"retire": "destroy"}}
}`

func TestAddedEntries(t *testing.T) {
	table, err := Extend(nil, json.RawMessage(addedEntries))
	if err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"acmectl -r eu status":           "cloud read",
		"acmectl --new value env retire": "change cloud destroy",
		"acmectl bucket delete a":        "change cloud destroy",
		"acmectl shell web ls":           "cloud run",
		"k delete ns a":                  "change cluster destroy",
		"kubectl acme retire":            "change cluster destroy",
		"kubectl get pods":               "cluster read",
		"acme-dns retire":                "change destroy other",
	} {
		words := strings.Fields(line)
		if got := strings.Join(table.Parse(words[0], words[1:]).Effects(strings.Clone), " "); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
		if !table.Concerns([]facts.Command{{Program: words[0]}}) {
			t.Errorf("%s is of no concern", words[0])
		}
	}
	if Known("acmectl") || table.Concerns([]facts.Command{{Program: "git", Args: []string{"status"}}}) {
		t.Error("the entries reach beyond their table or their programs")
	}
}

func TestWrongEntriesAreNamed(t *testing.T) {
	for document, want := range map[string]string{
		`[]`:                               "must be a mapping",
		`{"a": {"flag": {}}}`:              `a: flag: no such key: did you mean "flags"?`,
		`{"a": {"flags": ["-x"]}}`:         "a: flags: this must be a mapping",
		`{"a": {"flags": {"-x": "raed"}}}`: `"raed" is no role: did you mean "read"?`,
		`{"a": {"operands": ["read"]}}`:    "a: operands: this must be text",
		`{"a": {"like": "nothing"}}`:       `has no "nothing"`,
		`{"bin/a": {}}`:                    "base name",
		`{"a": {"modes": [{"if": "-x"}]}}`: "a: modes: if: no such key",
		`{"a": {"subcommands": {"b": {"effects": "destroi"}}}}`:  `a: subcommands: b: "destroi" is no effect`,
		`{"a": "` + strings.Repeat("x", maxDocumentBytes) + `"}`: "over the limit",
	} {
		if _, err := Extend(json.RawMessage(document)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %s", document, err, want)
		}
	}
}

// Whatever Extend accepts must read any command line.
func FuzzExtend(f *testing.F) {
	f.Add(addedEntries, "acmectl --key=a -r shell -- web ls")
	f.Add(`{"a": {"operands": "params", "subcommands": {"*": {"operands": "tool"}, "b": null}}}`, "a -x * b")
	f.Add(`{"a": {"traits": "bare-flags cmdlet", "effects": {"! $ ... |": ""}, "modes": [null]}}`, "a xy -z:1")
	f.Fuzz(func(_ *testing.T, document, line string) {
		table, err := Extend(json.RawMessage(document))
		if words := strings.Fields(line); err == nil && len(words) > 0 {
			table.Parse(words[0], words[1:]).Effects(strings.Clone)
			WithStatements(nil, "sql", line)
		}
	})
}
