package policy

import (
	"cmp"
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/regohook/regohook/adapter/internal/engine/decision"
)

// origins is a tracer that notes which rule first yielded each id or text. Rules that only
// pass a finding on finish later, so the first is the one that fired.
type origins map[string]string

func (origins) Enabled() bool { return true }

func (origins) Config() topdown.TraceConfig { return topdown.TraceConfig{} }

func (o origins) TraceEvent(event topdown.Event) {
	rule, ok := event.Node.(*ast.Rule)
	if !ok || event.Op != topdown.ExitOp || len(rule.Head.Args) > 0 || rule.Location == nil {
		return
	}
	if yielded := cmp.Or(rule.Head.Value, rule.Head.Key); yielded != nil {
		o.note(event.Plug(yielded).Value, fmt.Sprintf("%s:%d", rule.Location.File, rule.Location.Row))
	}
}

func (o origins) note(value ast.Value, location string) {
	switch value := value.(type) {
	case ast.String:
		o[string(value)] = cmp.Or(o[string(value)], location)
	case ast.Object:
		value.Foreach(func(_, member *ast.Term) { o.note(member.Value, location) })
	case ast.Set:
		value.Foreach(func(item *ast.Term) { o.note(item.Value, location) })
	case *ast.Array:
		value.Foreach(func(item *ast.Term) { o.note(item.Value, location) })
	}
}

func (o origins) locate(findings []decision.Finding) {
	delete(o, "")
	for i, finding := range findings {
		findings[i].Location = cmp.Or(o[finding.ID], o[finding.Reason], o[string(finding.Level)])
	}
}
