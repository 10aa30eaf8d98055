package lint

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// maxSteps bounds how many assignments are followed from one term.
const maxSteps = 8

// rule is a rule, or one of its else branches, as its author wrote it.
type rule struct {
	*ast.Rule

	module *ast.Module
	// first is the rule that an else branch belongs to, and otherwise Rule.
	first *ast.Rule
	// path is the rule's place under data, with "*" for a computed key.
	path []string
	// bound says what each name stands for. A name that is bound twice has no term.
	bound map[ast.Var]binding
}

type binding struct {
	term *ast.Term
	// item is true when the name is an item of term, and not term itself.
	item bool
}

func newRule(module *ast.Module, first, branch *ast.Rule) rule {
	r := rule{Rule: branch, module: module, first: first, bound: map[ast.Var]binding{}}
	for _, term := range module.Package.Path.Extend(first.Head.Ref())[1:] {
		r.path = append(r.path, segment(term))
	}
	for _, imported := range module.Imports {
		r.bound[imported.Name()] = binding{term: imported.Path}
	}
	for _, constant := range module.Rules {
		if head := constant.Head; len(head.Ref()) == 1 && len(head.Args) == 0 && head.Value != nil && !constant.Default {
			r.bind(head.Ref()[0], binding{term: head.Value})
		}
	}
	for _, argument := range first.Head.Args {
		r.bind(argument, binding{})
	}
	r.bindLocals()
	return r
}

func (r rule) bindLocals() {
	ast.WalkExprs(r.Body, func(expression *ast.Expr) bool {
		switch terms := expression.Terms.(type) {
		case *ast.Every:
			r.bind(terms.Value, binding{terms.Domain, true})
		case *ast.SomeDecl:
			if member, ok := terms.Symbols[0].Value.(ast.Call); ok {
				r.bind(member[len(member)-2], binding{member[len(member)-1], true})
			}
		default:
			if expression.IsAssignment() {
				r.bind(expression.Operand(0), binding{term: expression.Operand(1)})
			}
		}
		return false
	})
}

func (r rule) bind(name *ast.Term, to binding) {
	if variable, ok := name.Value.(ast.Var); ok {
		if _, twice := r.bound[variable]; twice {
			to = binding{}
		}
		r.bound[variable] = to
	}
}

func segment(term *ast.Term) string {
	if text, ok := term.Value.(ast.String); ok {
		return string(text)
	}
	return "*"
}

// event is the event whose package holds the rule.
func (r rule) event() (hook.Event, bool) {
	at := slices.IndexFunc(hook.Events(), func(event hook.Event) bool {
		return len(r.path) > 1 && r.path[0] == "claude" && r.path[1] == event.Package()
	})
	if at < 0 {
		return hook.Event{}, false
	}
	return hook.Events()[at], true
}

// inDecision reports whether the rule gives an entry point, or a part of one.
func (r rule) inDecision() bool {
	return len(r.path) > 2 && r.path[0] == "claude" && r.path[2] == "decision" && len(r.first.Head.Args) == 0
}

// field is the dotted path of the input field that a term stands for, such as
// "facts.files.*.zone", or "".
func (r rule) field(term *ast.Term) string {
	var path []string
	for range maxSteps {
		if ref, ok := term.Value.(ast.Ref); ok {
			for _, key := range slices.Backward(ref[1:]) {
				path = slices.Insert(path, 0, segment(key))
			}
			term = ref[0]
		}
		if term.Equal(ast.InputRootDocument) {
			return strings.Join(path, ".")
		}
		variable, _ := term.Value.(ast.Var)
		to := r.bound[variable]
		if term = to.term; term == nil {
			break
		}
		if to.item {
			path = slices.Insert(path, 0, "*")
		}
	}
	return ""
}

// literals lists the literal terms that a term may stand for.
func (r rule) literals(term *ast.Term) []*ast.Term { return r.follow(term, maxSteps) }

func (r rule) follow(term *ast.Term, steps int) []*ast.Term {
	variable, isName := term.Value.(ast.Var)
	to := r.bound[variable]
	switch {
	case !isName:
		return []*ast.Term{term}
	case to.term == nil || steps == 0:
		return nil
	case to.item:
		return itemsOf(r.follow(to.term, steps-1))
	default:
		return r.follow(to.term, steps-1)
	}
}

func itemsOf(collections []*ast.Term) []*ast.Term {
	var items []*ast.Term
	for _, collection := range collections {
		if list, ok := collection.Value.(interface{ Foreach(func(*ast.Term)) }); ok {
			list.Foreach(func(item *ast.Term) { items = append(items, item) })
		}
	}
	return items
}

// call is a use of a function or an operator.
type call struct {
	name      string
	arguments []*ast.Term
}

func callsIn(nodes ...any) []call {
	var calls []call
	visitor := ast.NewGenericVisitor(func(node any) bool {
		switch node := node.(type) {
		case *ast.Expr:
			if node.IsCall() {
				calls = append(calls, call{node.Operator().String(), node.Operands()})
			}
		case ast.Call:
			calls = append(calls, call{node[0].String(), node[1:]})
		}
		return false
	})
	for _, node := range nodes {
		visitor.Walk(node)
	}
	return calls
}

func (r rule) calls() []call { return callsIn(r.Head, r.Body) }

// reading is a place where a rule reads the input.
type reading struct {
	field string
	term  *ast.Term
}

func (r rule) readings(nodes ...any) []reading {
	var found []reading
	for _, node := range nodes {
		ast.WalkTerms(node, func(term *ast.Term) bool {
			_, isRef := term.Value.(ast.Ref)
			if field := r.field(term); isRef && field != "" && term.Location != nil {
				found = append(found, reading{field, term})
			}
			return false
		})
	}
	return found
}
