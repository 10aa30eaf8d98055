// Package cases reads case files: tests in YAML, each a call and the verdict that it must get.
package cases

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/author/fixture"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

// Case is one named call.
type Case struct {
	Name string
	Line int
	Call fixture.Call
	Want Expectation
}

// A list would not do: stock OPA merges a folder's YAML files, and can only merge mappings.
const shape = "write each case as its name and a colon, with `command:` and `verdict:` indented below"

// Parse reads a case file. An error starts with the line.
func Parse(text []byte) ([]Case, error) {
	var all []Case
	lines := map[string]int{}
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("%s: indent with spaces, and put text that holds `: ` in quotes", strings.TrimPrefix(err.Error(), "yaml: "))
		}
		root := document.Content[0]
		if root.Kind != yaml.MappingNode && root.Tag != "!!null" {
			return nil, fmt.Errorf("line %d: %s", root.Line, shape)
		}
		for pair := range slices.Chunk(root.Content, 2) {
			name, line := pair[0].Value, pair[0].Line
			if lines[name] != 0 {
				return nil, fmt.Errorf("line %d: the case on line %d is also named %q: rename one", line, lines[name], name)
			}
			parsed, err := parseCase(cmp.Or(pair[1].Alias, pair[1]))
			if err = cmp.Or(checkFolding(pair[1], text), err); err != nil {
				return nil, fmt.Errorf("line %d: case %q: %w", line, name, err)
			}
			parsed.Name, parsed.Line, lines[name] = name, line, line
			all = append(all, parsed)
		}
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("line 1: the file has no case: %s", shape)
	}
	return all, nil
}

func parseCase(node *yaml.Node) (Case, error) {
	if node.Kind != yaml.MappingNode {
		return Case{}, errors.New(shape)
	}
	if err := checkPlainText(node); err != nil {
		return Case{}, err
	}
	var values map[string]config.Document
	if err := node.Decode(&values); err != nil {
		return Case{}, errors.New(strings.Join(strings.Fields(err.Error()), " "))
	}

	var parsed Case
	expected := map[string]*string{"verdict": &parsed.Want.Verdict, "rule": &parsed.Want.Rule, "reason": &parsed.Want.Reason}
	keys, call := append(fixture.Keys(), "reason", "rule", "verdict"), map[string]json.RawMessage{}
	for key, value := range values {
		switch {
		case !slices.Contains(keys, key):
			return Case{}, fmt.Errorf("unknown key %q: %s", key, suggest.Hint(key, keys))
		case value == nil || string(value) == `""`:
			return Case{}, fmt.Errorf("%s is empty: fill it in or remove it", key)
		case expected[key] == nil:
			call[key] = json.RawMessage(value)
		case json.Unmarshal(value, expected[key]) != nil:
			return Case{}, fmt.Errorf("%s is %s, and must be one piece of text", key, value)
		}
	}
	var err error
	if parsed.Call, err = fixture.ParseCall(call); err != nil {
		return Case{}, err
	}
	return parsed, parsed.Want.validate()
}

// checkFolding refuses an unquoted command of several lines, which YAML would make into one command.
func checkFolding(node *yaml.Node, text []byte) error {
	for pair := range slices.Chunk(node.Content, 2) {
		if len(pair) < 2 || pair[0].Value != "command" || pair[1].Kind != yaml.ScalarNode || pair[1].Style != 0 {
			continue
		}
		if utf8.Valid(text) && !bytes.Contains(text, []byte(pair[1].Value)) {
			return errors.New("YAML joins the lines of this command with spaces: write `command: |` to keep them apart, or `command: >` to join them")
		}
	}
	return nil
}

// checkPlainText refuses unquoted shell that YAML would silently shorten.
func checkPlainText(node *yaml.Node) error {
	const fix = "put the whole value in single quotes"
	isPlain := node.Kind == yaml.ScalarNode && node.Style == 0
	switch {
	case node.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(node.Tag, "!!"):
		return fmt.Errorf("YAML reads %s as a tag: %s", node.Tag, fix)
	case isPlain && node.LineComment != "" && (strings.Count(node.Value, `"`)%2 == 1 || strings.Count(node.Value, "'")%2 == 1):
		return fmt.Errorf("YAML reads %q as a comment: %s", node.LineComment, fix)
	}
	for _, child := range node.Content {
		if err := checkPlainText(child); err != nil {
			return err
		}
	}
	return nil
}
