package config

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// OPASections holds the file's top-level sections that are OPA's, by name. They become JSON only
// on request, because a hook that asks the service needs none of them in that form.
type OPASections map[string]jsonValue

// JSON is the section for OPA's own parsers, or nil when the file lacks it.
func (s OPASections) JSON(name string) json.RawMessage {
	if s[name].value == nil {
		return nil
	}
	return s[name].json()
}

// All is every section that the file has.
func (s OPASections) All() map[string]json.RawMessage {
	all := map[string]json.RawMessage{}
	for name := range s {
		if text := s.JSON(name); text != nil {
			all[name] = text
		}
	}
	return all
}

// Has reports whether the file sets one of OPA's top-level sections.
func (c Config) Has(section string) bool {
	value := c.OPA[section].value
	members, isObject := value.(map[string]any)
	return len(members) > 0 || !isObject && value != nil
}

// Files lists the config itself, and the policy, keys and certificates that it names by path.
func (c Config) Files() []string {
	files := append([]string{c.Path}, c.Policy...)
	// OPA takes services by name or as a list, and reports a section of any other shape itself.
	for _, entry := range slices.Concat(children(c.OPA["keys"].value), children(c.OPA["services"].value)) {
		for _, path := range slices.Concat(textsAt(entry, "key"), textsAt(entry, "tls", "ca_cert")) {
			if path != "" && !strings.Contains(path, "-----BEGIN") {
				files = append(files, c.Resolve(path))
			}
		}
	}
	return files
}

// jsonValue is a part of the file that is known to have a form in JSON.
type jsonValue struct{ value any }

// UnmarshalYAML refuses what JSON cannot say.
func (v *jsonValue) UnmarshalYAML(node *yaml.Node) error {
	keepAsWritten(node)
	if err := node.Decode(&v.value); err != nil {
		return err
	}
	if !fitsJSON(v.value) {
		return fmt.Errorf("line %d: this section holds .inf, .nan or a key that is not text: put it in quotes", node.Line)
	}
	return nil
}

func (v jsonValue) json() []byte {
	text, _ := json.Marshal(v.value) // it passed fitsJSON
	return text
}

// keepAsWritten makes dates and mapping keys strings, as JSON has them.
func keepAsWritten(node *yaml.Node) {
	for i, child := range node.Content {
		isKey := node.Kind == yaml.MappingNode && i%2 == 0 && child.Kind == yaml.ScalarNode && child.Tag != "!!merge"
		if isKey || child.Tag == "!!timestamp" {
			child.Tag = "!!str"
		}
		keepAsWritten(child)
	}
}

func fitsJSON(value any) bool {
	switch value := value.(type) {
	case float64:
		return !math.IsInf(value, 0) && !math.IsNaN(value)
	case map[any]any:
		return false
	default:
		return !slices.ContainsFunc(children(value), func(child any) bool { return !fitsJSON(child) })
	}
}

// children are the members of an object, or the items of a list.
func children(value any) []any {
	if members, isObject := value.(map[string]any); isObject {
		return slices.Collect(maps.Values(members))
	}
	items, _ := value.([]any)
	return items
}

// textsAt follows the keys in any letter case, as OPA's parsers do.
func textsAt(value any, keys ...string) (texts []string) {
	if text, isText := value.(string); isText && len(keys) == 0 {
		return []string{text}
	}
	members, _ := value.(map[string]any)
	for key, member := range members {
		if len(keys) > 0 && strings.EqualFold(key, keys[0]) {
			texts = append(texts, textsAt(member, keys[1:]...)...)
		}
	}
	return texts
}
