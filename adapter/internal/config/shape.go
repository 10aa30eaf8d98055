package config

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/suggest"
)

const nullTag = "!!null"

// checkShape refuses unknown keys and misshapen values, with the line and the fix.
// The YAML library's own messages would name Go types.
func checkShape(node *yaml.Node, path string, want reflect.Type) error {
	if node.Alias != nil {
		node = node.Alias
	}
	if want.Kind() == reflect.Pointer {
		// Such a section switches something on, which an empty one would silently leave off.
		if want = want.Elem(); node.Tag == nullTag && want.Kind() == reflect.Struct {
			return fmt.Errorf("line %d: %s is empty: fill it in or remove it", node.Line, path)
		}
	}
	if node.Tag == nullTag || reflect.PointerTo(want).Implements(reflect.TypeFor[yaml.Unmarshaler]()) {
		return nil
	}
	switch want.Kind() {
	case reflect.Struct:
		fields := yamlFields(want)
		if err := checkKeys(node, path+".", slices.Sorted(maps.Keys(fields))); err != nil {
			return err
		}
		for i := 0; i < len(node.Content); i += 2 {
			key := node.Content[i].Value
			if err := checkShape(node.Content[i+1], path+"."+key, fields[key]); err != nil {
				return err
			}
		}
	case reflect.Slice:
		if node.Kind != yaml.SequenceNode {
			return fmt.Errorf("line %d: %s must be a list, such as [a, b]", node.Line, path)
		}
		for _, item := range node.Content {
			if item.Tag == nullTag {
				return fmt.Errorf("line %d: %s has an empty entry: fill it in or remove it", item.Line, path)
			}
			if err := checkShape(item, path, want.Elem()); err != nil {
				return err
			}
		}
	case reflect.Bool:
		if node.Decode(new(bool)) != nil {
			return fmt.Errorf("line %d: %s must be true or false", node.Line, path)
		}
	default:
	}
	return nil
}

func checkKeys(node *yaml.Node, prefix string, known []string) error {
	if node.Kind != yaml.MappingNode {
		return fmt.Errorf("line %d: expected keys and values, such as `%s: ...`", node.Line, prefix+known[0])
	}
	for i := 0; i < len(node.Content); i += 2 {
		key := node.Content[i]
		if slices.Contains(known, key.Value) {
			continue
		}
		hint := suggest.Hint(key.Value, known)
		if _, ours := yamlFields(reflect.TypeFor[Section]())[key.Value]; ours && prefix == "" {
			hint = "indent it under `regohook:`"
		}
		return fmt.Errorf("line %d: unknown key %q: %s", key.Line, prefix+key.Value, hint)
	}
	return nil
}

func yamlFields(of reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for field := range of.Fields() {
		switch name, option, _ := strings.Cut(field.Tag.Get("yaml"), ","); {
		case option == "inline":
			maps.Copy(fields, yamlFields(field.Type))
		case name != "" && name != "-":
			fields[name] = field.Type
		}
	}
	return fields
}
