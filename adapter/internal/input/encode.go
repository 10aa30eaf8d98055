package input

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// JSON writes the payload unchanged, plus facts in place of any that the caller sent, on one line.
//
// It means what encoding/json would write. In a new process, that package's first look at the
// types takes longer than stating the facts.
func (in Input) JSON() ([]byte, error) {
	const usualBytes = 4 << 10
	text := bytes.NewBuffer(append(make([]byte, 0, usualBytes), '{'))
	for _, name := range slices.Sorted(maps.Keys(in.Payload.Fields)) {
		if name == "facts" {
			continue
		}
		text.Write(append(AppendString(text.AvailableBuffer(), name), ':'))
		if err := json.Compact(text, in.Payload.Fields[name]); err != nil {
			return nil, fmt.Errorf("encode %s: %w", name, err)
		}
		text.WriteByte(',')
	}
	text.WriteString(`"facts":`)
	return append(appendFact(text.Bytes(), reflect.ValueOf(in.Facts)), '}'), nil
}

// appendFact knows the kinds that facts are made of. A test holds it to every field.
func appendFact(text []byte, value reflect.Value) []byte {
	switch value.Kind() {
	case reflect.String:
		return AppendString(text, value.String())
	case reflect.Bool:
		return strconv.AppendBool(text, value.Bool())
	case reflect.Int:
		return strconv.AppendInt(text, value.Int(), 10)
	case reflect.Slice:
		text = append(text, '[')
		for i := range value.Len() {
			text = append(appendFact(text, value.Index(i)), ',')
		}
		return closeWith(text, ']')
	case reflect.Map:
		keys := value.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		text = append(text, '{')
		for _, key := range keys {
			text = appendMember(text, key.String(), value.MapIndex(key))
		}
		return closeWith(text, '}')
	default:
		text = append(text, '{')
		for i := range value.NumField() {
			text = appendMember(text, value.Type().Field(i).Tag.Get("json"), value.Field(i))
		}
		return closeWith(text, '}')
	}
}

func appendMember(text []byte, name string, value reflect.Value) []byte {
	return append(appendFact(append(AppendString(text, name), ':'), value), ',')
}

func closeWith(text []byte, bracket byte) []byte {
	return append(bytes.TrimSuffix(text, []byte{','}), bracket)
}

// AppendString appends the value as a JSON string.
func AppendString(text []byte, value string) []byte {
	if strings.ContainsFunc(value, func(char rune) bool { return char < ' ' || char > '~' || char == '"' || char == '\\' }) {
		literal, _ := json.Marshal(value) // a string always encodes
		return append(text, literal...)
	}
	return append(append(append(text, '"'), value...), '"')
}
