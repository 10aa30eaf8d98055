package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/author/vocabulary"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

// valuesOf lists all that a field can hold, or nothing for a field of free text.
func valuesOf(field string) []string {
	switch field {
	case "tool_name", "tool_calls.*.tool_name":
		return vocabulary.Tools()
	case "hook_event_name":
		return vocabulary.Events()
	case "permission_mode":
		return []string{"default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"}
	case "facts.os":
		return vocabulary.Systems()
	case "facts.files.*.access":
		return []string{facts.Read, facts.Write, facts.Delete, facts.Mode, facts.List, facts.UnknownAccess}
	case "facts.files.*.zone":
		return []string{facts.ZoneProject, facts.ZoneTemp, facts.ZoneHome, facts.ZoneSystem, facts.ZoneUnknown}
	case "facts.commands.*.stdin.source":
		return []string{"none", "pipe", "file", "text"}
	case "facts.gaps.*.kind":
		return []string{
			facts.GapUnseenCode, facts.GapScript, facts.GapUnknownProgram, facts.GapUnknownWord,
			facts.GapSyntax, facts.GapHidden, facts.GapUnsupported, facts.GapLimit,
		}
	}
	return nil
}

// badNames finds what a schema lets through: values that a field never holds, and fields that are never sent.
func (r rule) badNames() []Finding {
	var findings []Finding
	for _, used := range r.calls() {
		if len(used.arguments) != 2 {
			continue
		}
		switch left, right := used.arguments[0], used.arguments[1]; used.name {
		case ast.Equal.Name, ast.NotEqual.Name, ast.Equality.Name:
			findings = slices.Concat(findings, badValues(r.field(left), r.literals(right)), badValues(r.field(right), r.literals(left)))
		case ast.Member.Name:
			findings = slices.Concat(findings,
				badValues(r.field(left), itemsOf(r.literals(right))), badValues(r.field(right)+".*", r.literals(left)))
		}
	}
	for _, read := range r.readings(r.Head, r.Body) {
		findings = slices.Concat(findings, r.badParameter(read), r.otherEventsField(read))
	}
	return findings
}

func badValues(field string, values []*ast.Term) []Finding {
	var findings []Finding
	known := valuesOf(field)
	for _, value := range values {
		text, isText := value.Value.(ast.String)
		name := string(text)
		if isProgram := field == "facts.programs.*" || field == "facts.commands.*.program"; isProgram && strings.ContainsAny(name, "/ ") {
			findings = append(findings, at(value.Location, codeName, fmt.Sprintf("a program is named without its folder or arguments, so it is never %q", name),
				"give the bare name, and test the subcommand, flags and operands of input.facts.commands"))
		}
		if !isText || known == nil || name == "" || slices.Contains(known, name) || strings.HasPrefix(name, "mcp__") {
			continue
		}
		finding := at(value.Location, codeName, fmt.Sprintf("input.%s is never %q", bracketed(field), name), suggest.Hint(name, known))
		if _, near := suggest.Nearest(name, known); !near && !strings.HasPrefix(field, "facts.") {
			// A newer Claude Code may send it.
			finding.Message = fmt.Sprintf("%q is no value of input.%s that regohook knows", name, bracketed(field))
			finding = finding.warning()
		}
		findings = append(findings, finding)
	}
	return findings
}

func bracketed(field string) string { return strings.ReplaceAll(field, ".*", "[_]") }

func (r rule) otherEventsField(read reading) []Finding {
	event, known := r.event()
	name, _, _ := strings.Cut(read.field, ".")
	sends := func(event hook.Event) bool { return slices.Contains(event.Input, name) }
	served := func(other hook.Event) bool {
		fallback, has := other.Fallback()
		return sends(other) && (other.Name == event.Name || has && fallback.Name == event.Name)
	}
	if !known || !r.inDecision() || slices.Contains(sometimesSent(), name) ||
		!slices.ContainsFunc(hook.Events(), sends) || slices.ContainsFunc(hook.Events(), served) {
		return nil
	}
	return []Finding{at(read.term.Location, codeName, fmt.Sprintf("the %s event has no input.%s", event.Name, name), suggest.Hint(name, event.Input))}
}
