package deploy

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/config"
)

// planConfig plans the config at path: the text of the base file, if there is one, with the edits.
func (p *Plan) planConfig(path, base string, edit func(*configFile) error) error {
	text, err := os.ReadFile(base)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	file, err := parseConfigFile(text)
	if err != nil {
		return untouched(base, err)
	}
	if err := edit(file); err != nil {
		return err
	}
	if p.configText, err = file.render(); err != nil {
		return untouched(base, err)
	}
	if p.Config, err = config.Parse(path, p.configText); err != nil {
		return fmt.Errorf("config %s: %w", base, err)
	}
	return nil
}

// configFile is a config under edit. Its comments and order are kept.
type configFile struct {
	text     []byte
	document yaml.Node
	changed  bool
	err      error
}

func parseConfigFile(text []byte) (*configFile, error) {
	file := &configFile{text: text}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	if err := yaml.Unmarshal(text, &file.document); err != nil {
		return nil, err
	}
	var second any
	if decoder.Decode(new(yaml.Node)) == nil && decoder.Decode(&second) == nil && second != nil {
		return nil, errors.New("a second YAML document would be lost: remove the --- and merge the two")
	}
	if file.document.IsZero() {
		file.document = yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{{}}, HeadComment: strings.TrimSpace(string(text))}
	}
	return file, nil
}

// position is the index of a key's value in a mapping, or -1.
func position(mapping *yaml.Node, key string) int {
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i + 1
		}
	}
	return -1
}

func (f *configFile) find(keys ...string) *yaml.Node {
	node := f.document.Content[0]
	for _, key := range keys {
		at := position(node, key)
		if at < 0 {
			return nil
		}
		node = node.Content[at]
	}
	return node
}

func (f *configFile) has(keys ...string) bool { return f.find(keys...) != nil }

func (f *configFile) set(value string, keys ...string) {
	if node := f.create(keys); node.Kind != yaml.ScalarNode || node.Value != value {
		node.SetString(value)
		node.Content, f.changed = nil, true
	}
}

func (f *configFile) setList(values []string, keys ...string) {
	node := f.create(keys)
	var present []string
	if node.Decode(&present) != nil || !slices.Equal(present, values) {
		f.changed, f.err = true, errors.Join(f.err, node.Encode(values))
	}
}

func (f *configFile) remove(section, key string) {
	if f.has(section, key) {
		mapping := f.find(section)
		at := position(mapping, key)
		mapping.Content, f.changed = slices.Delete(mapping.Content, at-1, at+1), true
	}
}

// create returns the node at the keys, and makes the mappings that lead to it.
func (f *configFile) create(keys []string) *yaml.Node {
	node := f.document.Content[0]
	for i, key := range keys {
		if node.IsZero() || node.Tag == "!!null" {
			node.Kind, node.Tag, node.Value = yaml.MappingNode, "", ""
		}
		if node.Kind != yaml.MappingNode {
			f.err = fmt.Errorf("line %d: cannot set %s here: write it as keys and values, or edit it by hand", node.Line, strings.Join(keys[:i+1], "."))
			return new(yaml.Node)
		}
		if position(node, key) < 0 {
			node.Content = append(node.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, new(yaml.Node))
		}
		node = node.Content[position(node, key)]
	}
	return node
}

func (f *configFile) render() ([]byte, error) {
	if f.err != nil || !f.changed {
		return f.text, f.err
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(&f.document), encoder.Close())
	return text.Bytes(), err
}
