package trace

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// maxDepth bounds how far a failure is followed into the rules that it called.
const maxDepth = 2

// library is followed only from a rule that calls it itself: its workings are the same everywhere.
const library = "data.claude.lib"

// Rule is what came of one rule.
type Rule struct {
	Name     string `json:"name"`
	ID       string `json:"id,omitempty"`
	Location string `json:"location"`
	// Gave is the value of a rule that held where it was negated.
	Gave string `json:"gave,omitempty"`
	// Stops are the failures of the furthest expression reached, one for each set of values tried.
	Stops []Stop `json:"stops"`
}

// Stop is an expression that did not hold.
type Stop struct {
	Expression string  `json:"expression"`
	Line       int     `json:"line"`
	Values     []Value `json:"values"`
	// Causes are the rules and functions behind it.
	Causes []Rule `json:"causes,omitempty"`
	// Input is the input that the expression saw, or nil.
	Input *ast.Term `json:"-"`
}

// Rules reports on the evaluated rules that keep accepts, in the order of the source.
func (t *Tracer) Rules(keep func(rule *ast.Rule, held bool) bool) []Rule {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	var kept []*attempt
	for rule, tried := range t.rules {
		if rule.Location != nil && keep(rule, tried.held) && len(tried.failures) > 0 {
			kept = append(kept, tried)
		}
	}
	slices.SortFunc(kept, func(a, b *attempt) int { return a.rule.Location.Compare(b.rule.Location) })
	rules := []Rule{}
	for _, tried := range kept {
		rules = append(rules, tried.report(0))
	}
	return rules
}

// Where is a location as reports give it.
func Where(location *ast.Location) string { return fmt.Sprintf("%s:%d", location.File, location.Row) }

func (a *attempt) heading() Rule {
	name := cmp.Or(string(a.rule.Head.Name), a.rule.Head.Ref().GroundPrefix().String())
	return Rule{Name: name, Location: Where(a.rule.Location), Stops: []Stop{}}
}

func (a *attempt) report(depth int) Rule {
	rule := a.heading()
	for _, failed := range a.failures {
		at := failed.expression.Location
		stop := Stop{Expression: sourceOf(at), Line: at.Row, Values: failed.values, Input: failed.input}
		if depth < maxDepth {
			stop.Causes = failed.causes(depth + 1)
		}
		rule.Stops = append(rule.Stops, stop)
	}
	return rule
}

// causes are the rules that held under a negation, and otherwise those that did not.
func (f failure) causes(depth int) []Rule {
	_, isNot := f.expression.Terms.(*ast.Not)
	negated := isNot || f.expression.Negated
	var causes []Rule
	for _, called := range f.called {
		switch {
		case len(causes) == maxSamples || called.rule.Location == nil:
		case depth > 1 && called.rule.Module.Package.Path.HasPrefix(ast.MustParseRef(library)):
		case negated && called.held:
			cause := called.heading()
			cause.Gave = shorten(called.yielded.String())
			causes = append(causes, cause)
		case !negated && !called.held && len(called.failures) > 0:
			causes = append(causes, called.report(depth))
		}
	}
	return causes
}
