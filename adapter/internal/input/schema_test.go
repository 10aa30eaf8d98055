package input_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
)

const schemaPath = "../../../rego/schema/input.json"

var update = flag.Bool("update", false, "rewrite "+schemaPath)

type schema struct {
	Draft       string            `json:"$schema,omitempty"`
	Description string            `json:"description,omitempty"`
	Type        string            `json:"type,omitempty"`
	Items       *schema           `json:"items,omitempty"`
	Properties  map[string]schema `json:"properties,omitempty"`
	Required    []string          `json:"required,omitempty"`
	Additional  any               `json:"additionalProperties,omitempty"`
}

// TestSchema derives the published schema from the Go types, the event table and the recorded payloads.
func TestSchema(t *testing.T) {
	top := schema{
		Draft:       "http://json-schema.org/draft-07/schema#",
		Description: "The input of a regohook policy: a Claude Code hook payload, plus facts. Each event sends only some of these fields.",
		Type:        "object",
		Properties:  payloadFields(t),
		Required:    []string{"hook_event_name", "facts"},
	}
	top.Properties["facts"] = schemaOf(reflect.TypeFor[facts.Facts](), fieldComments(t))
	want, err := json.MarshalIndent(top, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	want = append(want, '\n')
	if *update {
		if err := os.WriteFile(schemaPath, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(schemaPath); !bytes.Equal(got, want) {
		t.Error("the schema is out of date: run go test ./adapter/internal/input -run TestSchema -update")
	}
}

// payloadFields lists every event's fields, with a type where all recordings agree on a scalar one.
func payloadFields(t *testing.T) map[string]schema {
	fields := map[string]schema{}
	for _, event := range hook.Events() {
		for _, name := range event.Input {
			fields[name] = schema{}
		}
	}
	seen := map[string]bool{}
	for _, payload := range recordedPayloads(t) {
		for name, value := range payload.Fields {
			kind := map[byte]string{'"': "string", 't': "boolean", 'f': "boolean"}[value[0]]
			if '0' <= value[0] && value[0] <= '9' {
				kind = "number"
			}
			if seen[name] && fields[name].Type != kind {
				kind = ""
			}
			fields[name], seen[name] = schema{Type: kind}, true
		}
	}
	return fields
}

func schemaOf(goType reflect.Type, comments map[string]string) schema {
	switch goType.Kind() {
	case reflect.String:
		return schema{Type: "string"}
	case reflect.Bool:
		return schema{Type: "boolean"}
	case reflect.Int:
		return schema{Type: "integer"}
	case reflect.Slice:
		return schema{Type: "array", Items: new(schemaOf(goType.Elem(), comments))}
	case reflect.Map:
		return schema{Type: "object", Additional: schemaOf(goType.Elem(), comments)}
	default:
	}
	object := schema{Type: "object", Properties: map[string]schema{}, Additional: false}
	for field := range goType.Fields() {
		property, name := schemaOf(field.Type, comments), field.Tag.Get("json")
		if name == "-" {
			continue
		}
		property.Description = strings.Replace(comments[goType.Name()+"."+field.Name], field.Name, name, 1)
		object.Properties[name], object.Required = property, append(object.Required, name)
	}
	return object
}

// fieldComments maps Type.Field to its doc comment.
func fieldComments(t *testing.T) map[string]string {
	comments, typeName := map[string]string{}, ""
	names, _ := filepath.Glob("../facts/*.go")
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.TypeSpec:
				typeName = node.Name.Name
			case *ast.Field:
				if node.Tag != nil {
					comments[typeName+"."+node.Names[0].Name] = strings.Join(strings.Fields(node.Doc.Text()), " ")
				}
			}
		}
	}
	return comments
}
