package config

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestSectionsAreWhatJSONWouldSay(t *testing.T) {
	config, err := Parse("/config.yaml", []byte("labels: &shared {1: 2027-03-01, on: yes}\nplugins: {a: {<<: *shared}}\nkeys: {}\nstatus:\n"))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"labels": `{"1":"2027-03-01","on":"yes"}`, "plugins": `{"a":{"1":"2027-03-01","on":"yes"}}`, "keys": "{}", "status": "", "bundles": "",
	} {
		if got := string(config.OPA.JSON(name)); got != want || string(config.OPA.All()[name]) != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
		if got, want := config.Has(name), len(want) > len("{}"); got != want {
			t.Errorf("Has(%q) is %t", name, got)
		}
	}
}

func TestWhatJSONCannotSayIsRefused(t *testing.T) {
	for _, text := range []string{"labels: {a: .nan}", "labels: {a: [{b: -.inf}]}", "regohook: {settings: {a: .inf}}", "labels: {a: &n 1, *n : b}"} {
		if _, err := Parse("/config.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), "line 1: ") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestFilesListsKeysAndCertificatesHoweverTheyAreWritten(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "config.yaml")
	for text, want := range map[string][]string{
		"keys: {a: {key: a.pub}, b: {key: '-----BEGIN PUBLIC KEY-----'}}": {"a.pub"},
		"services: {a: {tls: {ca_cert: a.pem}}, b: {tls: 1}, c: 2}":       {"a.pem"},
		"services: [{name: a, tls: {ca_cert: a.pem}}]":                    {"a.pem"},
		"keys: {a: {KEY: a.pub}}\nservices: {a: {TLS: {CA_Cert: b.pem}}}": {"a.pub", "b.pem"},
		"labels: &key {key: a.pub}\nkeys: {a: *key}":                      {"a.pub"},
		"regohook: {policy: [rules]}":                                     {"rules"},
	} {
		config, err := Parse(path, []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		paths := []string{path}
		for _, name := range want {
			paths = append(paths, filepath.Join(dir, name))
		}
		if got := config.Files(); !slices.Equal(got, paths) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}
