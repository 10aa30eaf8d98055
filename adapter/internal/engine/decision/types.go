package decision

import (
	"encoding/json"
	"fmt"

	"github.com/regohook/regohook/adapter/internal/hook"
)

const list = "a list"

// as decodes a value of the wanted type. Plain json.Unmarshal would let a null through.
func as[T string | object](value json.RawMessage, want hook.Type, into *T) error {
	if err := checkType(value, want); err != nil {
		return err
	}
	return json.Unmarshal(value, into)
}

func checkType(value json.RawMessage, want hook.Type) error {
	got := typeName(value)
	switch {
	case got == string(want), want == hook.Value && got != "null":
		return nil
	case got == list && want == hook.Strings:
		return checkItems(value, hook.String)
	case got == list && want == hook.Objects:
		return checkItems(value, hook.Object)
	}
	return fmt.Errorf("is %s, and must be %s", got, want)
}

func checkItems(value json.RawMessage, want hook.Type) error {
	var items []json.RawMessage
	if err := json.Unmarshal(value, &items); err != nil {
		return err
	}
	for _, item := range items {
		if err := checkType(item, want); err != nil {
			return fmt.Errorf("has an item that %w", err)
		}
	}
	return nil
}

func typeName(value json.RawMessage) string {
	if len(value) == 0 {
		return "null"
	}
	switch value[0] {
	case '"':
		return string(hook.String)
	case '{':
		return string(hook.Object)
	case '[':
		return list
	case 't', 'f':
		return string(hook.Boolean)
	case 'n':
		return "null"
	default:
		return "a number"
	}
}
