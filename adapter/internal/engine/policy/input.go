package policy

import (
	"bytes"
	"fmt"
	"reflect"
	"sync"
	"unicode/utf8"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// InputValue converts an event and its facts once, for every layer to share. It gives what OPA would
// make of their JSON. The facts are most of it, so they are converted without being written as text.
func InputValue(payload hook.Payload, stated facts.Facts) (ast.Value, error) {
	text, err := payload.With("facts", nil).MarshalJSON()
	if err != nil {
		return nil, fmt.Errorf("build the policy's input: %w", err)
	}
	value, err := ast.ValueFromReader(bytes.NewReader(text))
	if err != nil {
		return nil, fmt.Errorf("build the policy's input: %w", err)
	}
	value.(ast.Object).Insert(ast.StringTerm("facts"), termOf(reflect.ValueOf(stated)))
	return value, nil
}

// termOf converts the kinds of value that facts are made of.
func termOf(value reflect.Value) *ast.Term {
	switch value.Kind() {
	case reflect.Bool:
		return ast.InternedTerm(value.Bool())
	case reflect.Int:
		return ast.InternedTerm(value.Int())
	case reflect.String:
		text := value.String()
		if !utf8.ValidString(text) {
			text = string([]rune(text)) // as JSON does, with U+FFFD for each bad byte
		}
		return ast.InternedTerm(text)
	case reflect.Slice:
		if value.Len() == 0 {
			return ast.InternedEmptyArray
		}
		items := make([]*ast.Term, value.Len())
		for i := range items {
			items[i] = termOf(value.Index(i))
		}
		return ast.ArrayTerm(items...)
	case reflect.Map:
		if value.Len() == 0 {
			return ast.InternedEmptyObject
		}
		object := ast.NewObject()
		for key, member := range value.Seq2() {
			object.Insert(termOf(key), termOf(member))
		}
		return ast.NewTerm(object)
	default:
		members := make([][2]*ast.Term, 0, value.NumField())
		for i, key := range keysOf(value.Type()) {
			if key != nil {
				members = append(members, ast.Item(key, termOf(value.Field(i))))
			}
		}
		return ast.ObjectTerm(members...)
	}
}

// keysByType maps a struct's type to the result of keysOf.
var keysByType sync.Map

// keysOf returns the JSON key of each field of a struct, or nil for one that a policy does not see.
func keysOf(of reflect.Type) []*ast.Term {
	if known, ok := keysByType.Load(of); ok {
		return known.([]*ast.Term)
	}
	keys := make([]*ast.Term, of.NumField())
	for i := range keys {
		if key := of.Field(i).Tag.Get("json"); key != "-" {
			keys[i] = ast.StringTerm(key)
		}
	}
	keysByType.Store(of, keys)
	return keys
}
