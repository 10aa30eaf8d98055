package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// sometimesSent lists the top-level fields that an event may have or lack.
func sometimesSent() []string {
	return []string{"agent_id", "agent_type", "mcp_server", "model", "effort", "prompt_id", "session_title", "last_assistant_message"}
}

// absentFields finds a restriction that silently goes away when the call lacks a field.
func (r rule) absentFields() []Finding {
	if !r.restricts() {
		return nil
	}
	var findings []Finding
	report := func(arguments []*ast.Term, effect, fix string) {
		for _, read := range r.mayBeAbsent(arguments) {
			findings = append(findings, at(read.term.Location, codeAbsentField,
				fmt.Sprintf("when the call has no input.%s, %s, and the rule does not fire", read.field, effect), fmt.Sprintf(fix, read.field)))
		}
	}
	const orTest = ", or test for the tool or for input.%s first"
	for _, expression := range r.Body {
		switch {
		case !expression.IsCall():
		case expression.Operator().String() == ast.NotEqual.Name:
			report(expression.Operands(), "!= is undefined", "write `not a == b`"+orTest)
		case expression.Negated && !slices.Contains([]string{ast.Equal.Name, ast.Equality.Name}, expression.Operator().String()):
			report(expression.Operands(), "the call under `not` is undefined", "add `import rego.v2`"+orTest)
		}
	}
	for _, used := range r.calls() {
		if used.name == ast.Sprintf.Name || used.name == ast.Concat.Name {
			report(itemsOf(used.arguments), used.name+" is undefined", `use a template string, as in $"... {input.%s}"`)
		}
	}
	return findings
}

// restricts leaves out approvals and notes, which fail safe, and helpers, whose callers may have looked.
func (r rule) restricts() bool {
	verdicts := []hook.Verdict{hook.Deny, hook.Ask, hook.Defer}
	if !r.inDecision() || len(r.path) > entryLength && slices.Contains(verdicts, hook.Verdict(r.path[entryLength])) {
		return r.inDecision()
	}
	yielded := r.Head.Value
	return yielded != nil && slices.ContainsFunc([]string{`"deny"`, `"ask"`, `"defer"`, `"block"`}, func(verdict string) bool {
		return strings.Contains(yielded.String(), verdict)
	})
}

func (r rule) mayBeAbsent(arguments []*ast.Term) []reading {
	var absent []reading
	for _, argument := range arguments {
		_, isRef := argument.Value.(ast.Ref)
		field := r.field(argument)
		top, _, _ := strings.Cut(field, ".")
		optional := top == "tool_input" && field != top || slices.Contains(sometimesSent(), top)
		if isRef && optional && !strings.Contains(field, "*") && !r.ensures(field) {
			absent = append(absent, reading{field, argument})
		}
	}
	return absent
}

// ensures reports whether the body holds only for calls that have the field, as far as can be told.
func (r rule) ensures(field string) bool {
	parameter, isParameter := strings.CutPrefix(field, "tool_input.")
	withTool := isParameter && r.toolsSend(parameter)
	return slices.ContainsFunc(r.Body, func(expression *ast.Expr) bool {
		unsure := slices.ContainsFunc(callsIn(expression), func(used call) bool {
			return slices.Contains([]string{ast.NotEqual.Name, ast.Sprintf.Name, ast.Concat.Name}, used.name)
		})
		if negated(expression) || unsure {
			return false
		}
		return r.usesHelper(expression) || slices.ContainsFunc(r.readings(expression), func(read reading) bool {
			top, _, _ := strings.Cut(read.field, ".")
			namesTool := top == "tool_name" || top == "tool_input" || strings.HasPrefix(read.field, "facts.mcp")
			runsShell := strings.HasPrefix(read.field, "facts.programs") || strings.HasPrefix(read.field, "facts.commands")
			return read.field == field || strings.HasPrefix(field, read.field+".") && read.field != "tool_input" ||
				withTool && namesTool || parameter == "command" && runsShell || field == "agent_type" && top == "agent_id"
		})
	}) || r.eventAlwaysSends(field)
}

func (r rule) eventAlwaysSends(field string) bool {
	event, _ := r.event()
	return strings.HasPrefix(field, "agent_") && slices.Contains(event.Input, field)
}
