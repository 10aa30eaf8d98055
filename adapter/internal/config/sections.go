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
		for _, path := range slices.Concat(textsAt(entry, "key"), textsAt(entry, "tls", "ca_cert")) {
			if path != "" && !strings.Contains(path, "-----BEGIN") {
				files = append(files, c.Resolve(path))
			}
		}
	}
	return files
}

// entriesOf takes entries by name or as a list, as OPA does. OPA reports any other shape itself.
func entriesOf(section Document) []any {
	var value any
	_ = json.Unmarshal(section, &value)
	entries, _ := value.([]any)
	named, _ := value.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(named)) {
		entries = append(entries, named[name])
	}
	return entries
}

// textsAt finds the strings at a path of keys in a JSON value. Like OPA, it ignores the keys' letter case.
func textsAt(value any, keys ...string) (texts []string) {
	if text, isText := value.(string); isText && len(keys) == 0 {
		return []string{text}
	}
	members, _ := value.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if len(keys) > 0 && strings.EqualFold(name, keys[0]) {
			texts = append(texts, textsAt(members[name], keys[1:]...)...)
		}
	}
	return texts
}
