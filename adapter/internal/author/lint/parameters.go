package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/author/vocabulary"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

// tools lists the tools to which the body confines the rule, or nothing if it does not.
func (r rule) tools() []string {
	var names []string
	for _, expression := range r.Body {
		if !expression.IsCall() || expression.Negated || len(expression.Operands()) != 2 || r.field(expression.Operand(0)) != "tool_name" {
			continue
		}
		values := r.literals(expression.Operand(1))
		switch expression.Operator().String() {
		case ast.Member.Name:
			values = itemsOf(values)
		case ast.Equal.Name, ast.Equality.Name:
		default:
			continue
		}
		for _, value := range values {
			names = append(names, segment(value))
		}
	}
	return names
}

// toolsSend reports whether each tool that the rule is for always sends the parameter. A tool
// or a parameter that is not in the table gets the benefit of the doubt.
func (r rule) toolsSend(parameter string) bool {
	known, all, tools := vocabulary.ToolParameters(), vocabulary.AllParameters(), r.tools()
	if len(tools) == 0 {
		return !slices.Contains(all.Sometimes, parameter) || slices.Contains(all.Always, parameter) && parameter != "description"
	}
	return !slices.ContainsFunc(tools, func(tool string) bool {
		parameters, listed := known[tool]
		return listed && !slices.Contains(parameters.Always, parameter)
	})
}

// badParameter finds a misspelt parameter, or one of another tool's.
func (r rule) badParameter(read reading) []Finding {
	name, ok := strings.CutPrefix(read.field, "tool_input.")
	name, _, _ = strings.Cut(name, ".")
	// An MCP server names its parameters as it likes.
	if !ok || strings.Contains(r.Body.String(), "mcp") {
		return nil
	}
	known, all, tools := vocabulary.ToolParameters(), vocabulary.AllParameters(), r.tools()
	mayHave := slices.ContainsFunc(tools, func(tool string) bool {
		parameters, listed := known[tool]
		return !listed || parameters.Has(name)
	})
	meant, near := suggest.Nearest(name, slices.Concat(all.Always, all.Sometimes))
	switch {
	case mayHave:
	case near && len(name) > len("path"): // shorter names resemble each other by chance
		return []Finding{at(read.term.Location, codeName, fmt.Sprintf("no built-in tool has the parameter %q", name), fmt.Sprintf("did you mean %q?", meant))}
	case len(tools) > 0 && all.Has(name):
		theirs := known[tools[0]]
		return []Finding{at(read.term.Location, codeName, fmt.Sprintf("the %s tool has no parameter %q", tools[0], name),
			suggest.Hint(name, slices.Concat(theirs.Always, theirs.Sometimes)))}
	}
	return nil
}
