package trace

import (
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

const (
	undefined = "undefined"
	maxRunes  = 300
)

// Value is a part of an expression, as its author wrote it, and what it stood for.
type Value struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func valuesOf(expression *ast.Expr, event topdown.Event) []Value {
	if source := sourceOf(expression.Location); strings.HasPrefix(source, "some ") && expression.IsEquality() {
		if collection, ok := event.Plug(expression.Operand(1)).Value.(ast.Ref); ok && !collection.IsGround() {
			return []Value{iterated(collectionName(source), expression.Operand(1), event)}
		}
	}
	var terms []*ast.Term
	switch body := expression.Terms.(type) {
	case *ast.Term:
		terms = append(terms, body)
	case []*ast.Term:
		terms = expression.Operands()
	}
	values := []Value{}
	var visit func(term *ast.Term) bool
	visit = func(term *ast.Term) bool {
		switch inner := term.Value.(type) {
		case ast.Var, ast.Ref:
			if value, ok := valueOf(sourceOf(term.Location), term, event); ok && !slices.Contains(values, value) {
				values = append(values, value)
			}
			if ref, ok := inner.(ast.Ref); ok {
				ast.WalkTerms(ast.Args(ref[1:]), visit)
			}
			return true
		default:
			return ast.IsComprehension(inner)
		}
	}
	ast.WalkTerms(ast.Args(terms), visit)
	return values
}

// iterated describes a collection that had no item to offer.
func iterated(name string, item *ast.Term, event topdown.Event) Value {
	if value, ok := valueOf(name, item, event); ok {
		return Value{name, value.Value}
	}
	return Value{name, "empty or " + undefined}
}

// valueOf looks a variable or reference up. A reference that is being iterated gives its collection.
func valueOf(name string, term *ast.Term, event topdown.Event) (Value, bool) {
	plugged := event.Plug(term)
	ref, isRef := plugged.Value.(ast.Ref)
	if !isRef {
		return Value{name, brief(plugged.Value)}, plugged.IsGround() && name != "" && !isLiteral(name)
	}
	root, path := ref[0], ref[1:]
	if root.Equal(ast.InputRootDocument) {
		root = event.Input()
	}
	if root == nil || !root.IsGround() {
		return Value{}, false
	}
	if open := slices.IndexFunc(path, func(key *ast.Term) bool { return !key.IsGround() }); open >= 0 {
		path, name = path[:open], collectionName(name)
	}
	found, err := root.Value.Find(path)
	if err != nil {
		return Value{name, undefined}, name != ""
	}
	return Value{name, brief(found)}, name != ""
}

func collectionName(iteration string) string {
	if _, collection, ok := strings.Cut(iteration, " in "); ok {
		return collection
	}
	if open := strings.LastIndex(iteration, "["); open > 0 {
		return iteration[:open]
	}
	return iteration
}

func isLiteral(source string) bool {
	term, err := ast.ParseTerm(source)
	return err == nil && ast.IsConstant(term.Value)
}

func sourceOf(location *ast.Location) string {
	if location == nil {
		return ""
	}
	return shorten(strings.Join(strings.Fields(string(location.Text)), " "))
}

// brief writes a value, giving a command or a file of the facts by its telling fields alone.
func brief(value ast.Value) string {
	term := ast.NewTerm(value)
	for _, keys := range [][2]string{{"program", "text"}, {"access", "path"}} {
		first, second := term.Get(ast.StringTerm(keys[0])), term.Get(ast.StringTerm(keys[1]))
		if _, isObject := value.(ast.Object); isObject && first != nil && second != nil {
			return shorten(fmt.Sprintf("{%q: %v, %q: %v, ...}", keys[0], first, keys[1], second))
		}
	}
	return shorten(value.String())
}

func shorten(text string) string {
	if runes := []rune(text); len(runes) > maxRunes {
		return string(runes[:maxRunes]) + "..."
	}
	return text
}
