package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// conflicts finds two rules that give one name different values, where nothing keeps both from holding.
func conflicts(rules []rule) []Finding {
	var findings []Finding
	byPath := map[string][]rule{}
	for _, later := range rules {
		if later.Rule != later.first || later.Default || later.Head.Value == nil || len(later.Head.Args) > 0 ||
			slices.Contains(later.path, "*") {
			continue
		}
		path := strings.Join(later.path, ".")
		if first := slices.IndexFunc(byPath[path], later.disagreesWith); first >= 0 {
			other := byPath[path][first].Location
			finding := at(later.Location, codeConflict,
				fmt.Sprintf("this rule and the one at %s:%d give data.%s different values: a call that matches both is an error", other.File, other.Row, path),
				"join them with else, or collect verdicts in sets, as in `deny contains ...`")
			if !later.inDecision() {
				finding = finding.warning()
			}
			findings = append(findings, finding)
		}
		byPath[path] = append(byPath[path], later)
	}
	return findings
}

func (r rule) disagreesWith(other rule) bool {
	switch {
	case r.Head.Value.Equal(other.Head.Value):
		return false
	case r.Body.Equal(other.Body) || r.unconditional() || other.unconditional():
		return true
	default:
		return !r.mayExclude(other) && !other.mayExclude(r)
	}
}

func (r rule) unconditional() bool {
	return len(r.Body) == 1 && r.Body[0].Equal(ast.NewExpr(ast.BooleanTerm(true)))
}

// mayExclude errs towards yes: a negation, a helper, or a different test of the same single value may all keep two rules apart.
func (r rule) mayExclude(other rule) bool {
	for _, expression := range r.Body {
		if negated(expression) || r.usesHelper(expression) {
			return true
		}
		if slices.ContainsFunc(other.Body, func(theirs *ast.Expr) bool { return sameText(theirs, expression) }) {
			continue
		}
		for _, field := range r.singleValues(expression) {
			if slices.ContainsFunc(other.Body, func(theirs *ast.Expr) bool { return slices.Contains(other.singleValues(theirs), field) }) {
				return true
			}
		}
	}
	return false
}

func sameText(a, b *ast.Expr) bool { return a.String() == b.String() }

func negated(expression *ast.Expr) bool {
	_, isNot := expression.Terms.(*ast.Not)
	return isNot || expression.Negated
}

// singleValues lists the fields that an expression tests as a whole. A list or a text can contain two things at once.
func (r rule) singleValues(expression *ast.Expr) []string {
	if _, iterates := expression.Terms.(*ast.SomeDecl); iterates {
		return nil
	}
	var subjects any = expression
	if expression.IsCall() {
		switch expression.Operator().String() {
		case ast.Member.Name:
			subjects = expression.Operand(0)
		case ast.Contains.Name:
			return nil
		}
	}
	var fields []string
	ast.WalkTerms(subjects, func(term *ast.Term) bool {
		field := r.field(term)
		if field != "" && !strings.Contains(field, "*") {
			fields = append(fields, field)
		}
		return field != ""
	})
	return fields
}

// usesHelper reports whether an expression reads a rule, a function or data, which may test anything.
func (r rule) usesHelper(expression *ast.Expr) bool {
	if term, ok := expression.Terms.(*ast.Term); ok && r.field(term) == "" && !ast.IsConstant(term.Value) {
		return true
	}
	found := slices.ContainsFunc(callsIn(expression), func(used call) bool { return ast.BuiltinMap[used.name] == nil })
	ast.WalkVars(expression, func(name ast.Var) bool {
		found = found || name.Equal(ast.DefaultRootDocument.Value) || slices.ContainsFunc(r.module.Rules, func(helper *ast.Rule) bool {
			return helper.Head.Ref()[0].Value.Compare(name) == 0 && !(rule{Rule: helper}).unconditional()
		})
		return found
	})
	return found
}
