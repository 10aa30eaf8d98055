package programs

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

const maxDocumentBytes = 1 << 20

// EntryError is a fault in a user's entry.
type EntryError struct {
	// Keys lead from the top of the document to the fault.
	Keys []string
	Err  error
}

func (e *EntryError) Error() string { return strings.Join(e.Keys, ": ") + ": " + e.Err.Error() }

func (e *EntryError) Unwrap() error { return e.Err }

// Extend returns the built-in table with more entries on top, the earlier document highest.
// Each is JSON, or empty. Its error joins an EntryError for each fault.
func Extend(documents ...json.RawMessage) (*Table, error) {
	t := &Table{}
	var problems []error
	for _, document := range documents {
		if len(document) == 0 {
			continue
		}
		entries, err := readEntries(document)
		t.added, t.documents, problems = append(t.added, entries...), append(t.documents, document), append(problems, err)
	}
	if err := errors.Join(problems...); err != nil || len(t.added) == 0 {
		return nil, err
	}
	return t, nil
}

// Documents returns what Extend was given.
func (t *Table) Documents() []json.RawMessage {
	if t == nil {
		return nil
	}
	return t.documents
}

// Concerns reports whether commands that were read by the built-in table could read otherwise by this one.
func (t *Table) Concerns(commands []facts.Command) bool {
	isAdded := func(word string) bool {
		name := path.Base(strings.ReplaceAll(word, `\`, "/"))
		name = strings.TrimSuffix(strings.TrimSuffix(name, ".exe"), ".cmd")
		return slices.ContainsFunc(slices.Concat(families(name), families(strings.ToLower(name))), func(name string) bool {
			return named(t.added, name) != nil
		})
	}
	return t != nil && slices.ContainsFunc(commands, func(command facts.Command) bool {
		return isAdded(command.Program) || slices.ContainsFunc(command.Args, isAdded)
	})
}

func readEntries(document []byte) ([]*entry, error) {
	if len(document) > maxDocumentBytes {
		return nil, fmt.Errorf("the entries are over the limit of %d MiB", maxDocumentBytes>>20)
	}
	var root yaml.Node
	if err := yaml.Unmarshal(document, &root); err != nil || len(root.Content) == 0 {
		return nil, errors.Join(errors.New("the entries are not JSON"), err)
	}
	if root.Content[0].Kind != yaml.MappingNode {
		return nil, errors.New("the entries must be a mapping: write the names of programs as its keys")
	}
	if err := errors.Join(checkEntries(root.Content[0], nil)...); err != nil {
		return nil, err
	}
	var sources map[string]*source
	if err := root.Decode(&sources); err != nil {
		return nil, err
	}
	entries := entriesOf(sources)
	return entries, errors.Join(loadAll(entries, nil)...)
}

// loadAll compiles entries and their subcommands, so that none fails while a call is read.
func loadAll(entries []*entry, keys []string) (problems []error) {
	for _, e := range entries {
		if e.source == nil {
			continue // it is built in
		}
		here := append(slices.Clip(keys), e.names)
		p, err := e.source.compile(entriesOf(e.source.Subcommands))
		if keys == nil && strings.ContainsAny(e.names, `/\`) {
			err = errors.New("a program goes by its base name: remove the folder")
		}
		if err != nil {
			problems = append(problems, &EntryError{here, err})
			continue
		}
		e.once.Do(func() { e.program = p })
		problems = append(problems, loadAll(p.subcommands, append(here, "subcommands"))...)
	}
	return problems
}

// checkEntries finds unknown keys and values of the wrong shape, which YAML's own messages do not place.
func checkEntries(node *yaml.Node, keys []string) []error {
	return eachMember(node, keys, func(_ string, value *yaml.Node, keys []string) []error {
		return checkMembers(value, keys, keysOf[source]())
	})
}

func checkMembers(node *yaml.Node, keys []string, known []string) []error {
	return eachMember(node, keys, func(key string, value *yaml.Node, keys []string) (problems []error) {
		switch {
		case !slices.Contains(known, key):
			return []error{&EntryError{keys, errors.New("no such key: " + suggest.Hint(key, known))}}
		case key == "subcommands":
			return checkEntries(value, keys)
		case key == "modes" && value.Kind != yaml.SequenceNode:
			return []error{&EntryError{keys, errors.New("this must be a list: put - before each mode")}}
		case key == "modes":
			for _, item := range value.Content {
				problems = append(problems, checkMembers(item, keys, keysOf[modeSource]())...)
			}
			return problems
		case key == "flags", (key == "effects" || key == "output") && value.Kind != yaml.ScalarNode:
			return eachMember(value, keys, checkWords)
		}
		return checkWords(key, value, keys)
	})
}

func checkWords(_ string, value *yaml.Node, keys []string) []error {
	if value.Kind != yaml.ScalarNode {
		return []error{&EntryError{keys, errors.New("this must be text: write its words with spaces between")}}
	}
	return nil
}

func eachMember(node *yaml.Node, keys []string, check func(key string, value *yaml.Node, keys []string) []error) (problems []error) {
	if node.Kind != yaml.MappingNode && node.Tag != "!!null" {
		return []error{&EntryError{keys, errors.New("this must be a mapping: write key: value")}}
	}
	for pair := range slices.Chunk(node.Content, 2) {
		problems = append(problems, check(pair[0].Value, pair[1], append(slices.Clip(keys), pair[0].Value))...)
	}
	return problems
}

func keysOf[T any]() (keys []string) {
	for field := range reflect.TypeFor[T]().Fields() {
		keys = append(keys, field.Tag.Get("yaml"))
	}
	return keys
}
