package config

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
)

const sample = `# A comment.
services: {acme: {url: "https://policy.example.com"}}
persistence_directory: state
regohook:
  mode: shadow
  on_error: ask
  timeout: 2s
  policy:
    - policy
  settings:
    rules: {git: off}
    exceptions: [{rule: git, expires: 2027-03-01}]
`

func TestParse(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "config.yaml")
	clean, err := Parse(path, []byte(sample))
	if err != nil {
		t.Fatal(err)
	}
	if clean.Mode != Shadow || clean.OnError != "ask" || time.Duration(clean.Timeout) != 2*time.Second ||
		clean.Policy[0] != filepath.Join(dir, "policy") || clean.StateDir != filepath.Join(dir, "state") || !clean.Has("services") ||
		string(clean.Settings) != `{"exceptions":[{"expires":"2027-03-01","rule":"git"}],"rules":{"git":"off"}}` {
		t.Errorf("got %+v\n%s", clean, clean.Settings)
	}
	for name, text := range map[string]string{
		"CRLF": strings.ReplaceAll(sample, "\n", "\r\n"), "BOM": "\ufeff" + sample,
		"blank lines": strings.ReplaceAll(sample, "\n", "\n\n"), "document marks": "---\n" + sample + "---\n",
	} {
		if got, err := Parse(path, []byte(text)); err != nil || !reflect.DeepEqual(got, clean) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"bundels: {}":                              `line 1: unknown key "bundels": did you mean "bundles"?`,
		"mode: shadow":                             "indent it under `regohook:`",
		"regohook:\n  on-error: pass":              `line 2: unknown key "regohook.on-error": did you mean "on_error"?`,
		"regohook: {mode: Shadow}":                 `did you mean "shadow"?`,
		"regohook: {on_error: allow}":              "use one of deny, ask, pass",
		"regohook: {timeout: 5}":                   "a number and a unit",
		"regohook: {timeout: 0s}":                  "more than zero",
		"regohook: {policy: ./p}":                  "must be a list",
		"regohook:\n  policy:\n    -\n":            "empty entry",
		"regohook:\n  remote:\n":                   "regohook.remote is empty",
		"regohook: {builtin: maybe}":               "true or false",
		"regohook: {settings: [a]}":                "must be a mapping",
		"regohook: {allow_builtins: [http.sned]}":  `did you mean "http.send"?`,
		"regohook: {mode: shadow, mode: enforce}":  "already defined",
		"labels: {}\n---\nregohook: {policy: [p]}": "second YAML document",
		"regohook:\n\tmode: shadow":                "line 2: found character that cannot start any token: look for a tab",
		"- regohook":                               "expected keys and values",
	} {
		if _, err := Parse("/config.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("regohook: &a {settings: *a}")
	f.Add("regohook: {remote: &b {service: x}, settings: {<<: *b, 1: 2}}")
	f.Fuzz(func(t *testing.T, text string) {
		if config, err := Parse("/config.yaml", []byte(text)); err == nil && config.validate() != nil {
			t.Fatalf("accepted %+v", config)
		}
	})
}
