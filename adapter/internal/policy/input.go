package policy

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// Payload is a payload's members in OPA's form, or why they have none.
type Payload struct {
	members [][2]*ast.Term
	err     error
}

// ConvertPayload is the part of building a call's input that need not wait for its facts.
func ConvertPayload(payload hook.Payload) Payload {
	members := make([][2]*ast.Term, 0, len(payload.Fields))
	for name, text := range payload.Fields {
		if name == "facts" {
			continue
		}
		value, err := fieldValue(text)
		if err != nil {
			return Payload{err: err}
		}
		members = append(members, ast.Item(textTerm(name), ast.NewTerm(value)))
	}
	return Payload{members: members}
}

// With is InputValue for a call's input. It goes straight to OPA's form, because a trip
// through JSON costs as much as an ordinary evaluation. A test holds the two to the same result.
func (p Payload) With(stated facts.Facts) (ast.Value, error) {
	if p.err != nil {
		return nil, p.err
	}
	return ast.NewObject(append(slices.Clip(p.members), ast.Item(textTerm("facts"), factTerm(reflect.ValueOf(stated))))...), nil
}

func fieldValue(text json.RawMessage) (ast.Value, error) {
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' && bytes.IndexByte(text, '\\') < 0 {
		return textTerm(string(text[1 : len(text)-1])).Value, nil
	}
	return InputValue(text)
}

func factTerm(value reflect.Value) *ast.Term {
	switch value.Kind() {
	case reflect.String:
		return textTerm(value.String())
	case reflect.Bool:
		return ast.InternedTerm(value.Bool())
	case reflect.Int:
		return ast.InternedTerm(int(value.Int()))
	case reflect.Slice:
		items := make([]*ast.Term, value.Len())
		for i := range items {
			items[i] = factTerm(value.Index(i))
		}
		return ast.ArrayTerm(items...)
	case reflect.Map:
		members := make([][2]*ast.Term, 0, value.Len())
		for entries := value.MapRange(); entries.Next(); {
			members = append(members, ast.Item(factTerm(entries.Key()), factTerm(entries.Value())))
		}
		return ast.ObjectTerm(members...)
	default:
		keys := factKeys()[value.Type()]
		members := make([][2]*ast.Term, value.NumField())
		for i := range members {
			members[i] = ast.Item(keys[i], factTerm(value.Field(i)))
		}
		return ast.ObjectTerm(members...)
	}
}

// factKeys holds the keys of each struct type in the facts.
var factKeys = sync.OnceValue(func() map[reflect.Type][]*ast.Term {
	keys := map[reflect.Type][]*ast.Term{}
	var add func(reflect.Type)
	add = func(of reflect.Type) {
		if kind := of.Kind(); kind == reflect.Slice || kind == reflect.Map {
			add(of.Elem())
		} else if kind == reflect.Struct && keys[of] == nil {
			for field := range of.Fields() {
				keys[of] = append(keys[of], ast.InternedTerm(field.Tag.Get("json")))
				add(field.Type)
			}
		}
	}
	add(reflect.TypeFor[facts.Facts]())
	return keys
})

// textTerm replaces each byte that is not UTF-8, as JSON does.
func textTerm(text string) *ast.Term {
	if !utf8.ValidString(text) {
		text = string([]rune(text))
	}
	return ast.InternedTerm(text)
}
