package config

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// OPASections holds the file's top-level sections that are OPA's, by name.
type OPASections map[string]Document

// JSON is the section for OPA's own parsers, or nil when the file lacks it.
func (s OPASections) JSON(name string) json.RawMessage { return json.RawMessage(s[name]) }

// All is every section that the file has.
func (s OPASections) All() map[string]json.RawMessage {
	all := map[string]json.RawMessage{}
	for name, text := range s {
		if text != nil {
			all[name] = json.RawMessage(text)
		}
	}
	return all
}

// Has reports whether the file sets one of OPA's top-level sections.
func (c Config) Has(section string) bool { return !IsEmpty(c.OPA.JSON(section)) }

// IsEmpty reports whether a section is missing, null or without members.
func IsEmpty(section json.RawMessage) bool {
	return slices.Contains([]string{"", "null", "{}"}, string(section))
}

// UseFirstService keeps `decision_logs: {}` or `status: {}` from counting as absent, where there is a
// service: as in OPA, it asks for the first one. The section is given a key at its default.
func UseFirstService[Text ~[]byte](sections map[string]Text, name string) {
	if string(sections[name]) == "{}" && !IsEmpty(json.RawMessage(sections["services"])) {
		sections[name] = Text(`{"console":false}`)
	}
}

// Files lists the config itself, and the policy, keys and certificates that it names by path.
func (c Config) Files() []string {
	files := append([]string{c.Path}, c.Policy...)
	for _, entry := range slices.Concat(entriesOf(c.OPA["keys"]), entriesOf(c.OPA["services"])) {
		for _, path := range []string{entry.Key, entry.TLS.CACert} {
			if path != "" && !strings.Contains(path, "-----BEGIN") {
				files = append(files, c.Resolve(path))
			}
		}
	}
	return files
}

// fileEntry is what may name a file in a key or a service.
type fileEntry struct {
	Key string
	TLS struct {
		CACert string `json:"ca_cert"`
	}
}

// entriesOf takes entries by name or as a list, as OPA does. OPA reports any other shape itself.
func entriesOf(section Document) (entries []fileEntry) {
	if section == nil {
		return nil
	}
	var named map[string]fileEntry
	_, _ = json.Unmarshal(section, &named), json.Unmarshal(section, &entries)
	for _, name := range slices.Sorted(maps.Keys(named)) {
		entries = append(entries, named[name])
	}
	return entries
}
