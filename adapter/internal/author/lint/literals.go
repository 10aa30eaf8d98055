package lint

import (
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// badLiterals finds a date, a duration, a network or the like that its built-in cannot read.
func (r rule) badLiterals() []Finding {
	// Each built-in that parses its first argument, with sound values for the rest.
	parsers := map[string][]*ast.Term{
		ast.ParseRFC3339Nanos.Name: nil, ast.ParseDurationNanos.Name: nil, ast.ToNumber.Name: nil, ast.UnitsParseBytes.Name: nil,
		ast.NetCIDRContains.Name: {ast.StringTerm("192.0.2.1")}, ast.NetCIDRIntersects.Name: {ast.StringTerm("192.0.2.0/24")},
	}
	var findings []Finding
	for _, used := range r.calls() {
		rest, parses := parsers[used.name]
		if !parses || len(used.arguments) == 0 {
			continue
		}
		for _, literal := range r.literals(used.arguments[0]) {
			if _, isText := literal.Value.(ast.String); !isText {
				continue
			}
			if err := tryBuiltin(used.name, append([]*ast.Term{literal}, rest...)...); err != nil {
				findings = append(findings, at(literal.Location, codePattern, fmt.Sprintf("%s cannot read %v: %v", used.name, literal, err),
					"correct the value: it fails every call that reaches it"))
			}
		}
	}
	return findings
}

func tryBuiltin(name string, operands ...*ast.Term) error {
	return topdown.GetBuiltin(name)(topdown.BuiltinContext{}, operands, func(*ast.Term) error { return nil })
}
