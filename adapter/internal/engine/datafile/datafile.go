// Package datafile turns a policy's JSON and YAML files into JSON, with the values that OPA gives
// them. OPA's own YAML reader takes time by the square of a mapping's size, and names no JSON line.
package datafile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// maxAliased bounds the values that aliases repeat, since a few nested ones can stand for billions.
const maxAliased = 1 << 20

// ToJSON converts a file's text, by the extension of its name.
func ToJSON(name string, text []byte) ([]byte, error) {
	switch isYAML := strings.HasPrefix(strings.ToLower(path.Ext(name)), ".y"); {
	case json.Valid(text):
		return text, nil
	case isYAML:
		return fromYAML(text)
	}
	err := json.Unmarshal(text, new(any))
	if wrong, ok := errors.AsType[*json.SyntaxError](err); ok {
		err = fmt.Errorf("line %d: %w", 1+bytes.Count(text[:max(wrong.Offset-1, 0)], []byte("\n")), err)
	}
	return nil, err
}

// Documents parses every document of a YAML text.
func Documents(text []byte) ([]*yaml.Node, error) {
	var documents []*yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		document := new(yaml.Node)
		if err := decoder.Decode(document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		documents = append(documents, document.Content[0])
	}
}

// fromYAML takes the first document, and the last value of a repeated key, as OPA does.
func fromYAML(text []byte) ([]byte, error) {
	documents, err := Documents(text)
	if err != nil || len(documents) == 0 {
		return []byte("null"), err
	}
	value, err := (&converter{open: map[*yaml.Node]bool{}}).value(documents[0])
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

type converter struct {
	// open has the aliases that are being followed, and aliased counts the values met under any.
	open    map[*yaml.Node]bool
	aliased int
}

func (c *converter) value(node *yaml.Node) (value any, err error) {
	if len(c.open) > 0 {
		c.aliased++
	}
	switch {
	case c.aliased > maxAliased || c.open[node]:
		return nil, fmt.Errorf("line %d: an alias holds itself, or the aliases stand for over %d values", node.Line, maxAliased)
	case node.Kind == yaml.AliasNode:
		c.open[node] = true
		defer delete(c.open, node)
		return c.value(node.Alias)
	case node.Kind == yaml.MappingNode:
		return c.mapping(node)
	case node.Kind == yaml.SequenceNode:
		items := make([]any, len(node.Content))
		for i := 0; i < len(items) && err == nil; i++ {
			items[i], err = c.value(node.Content[i])
		}
		return items, err
	case node.Tag == "!!str", node.Tag == "!!timestamp" && node.Style == 0:
		return node.Value, nil
	default:
		err = node.Decode(&value)
		return value, err
	}
}

func (c *converter) mapping(node *yaml.Node) (map[string]any, error) {
	members := make(map[string]any, len(node.Content)/2)
	var merged []any
	for i := 0; i < len(node.Content); i += 2 {
		key, keyErr := c.value(node.Content[i])
		value, err := c.value(node.Content[i+1])
		if err := errors.Join(keyErr, err); err != nil {
			return nil, err
		}
		if node.Content[i].Tag == "!!merge" {
			several, isList := value.([]any)
			if !isList {
				several = []any{value}
			}
			merged = append(merged, several...)
			continue
		}
		switch key := key.(type) {
		case string, int, int64, uint64, bool:
			members[fmt.Sprint(key)] = value
		case float64:
			members[strconv.FormatFloat(key, 'g', -1, 32)] = value
		default:
			return nil, fmt.Errorf("line %d: this key is not text: put it in quotes", node.Content[i].Line)
		}
	}
	for _, each := range merged {
		more, ok := each.(map[string]any)
		if !ok {
			return nil, fmt.Errorf("line %d: << takes a mapping, or a list of them", node.Line)
		}
		for key, value := range more {
			if _, set := members[key]; !set {
				members[key] = value
			}
		}
	}
	return members, nil
}
