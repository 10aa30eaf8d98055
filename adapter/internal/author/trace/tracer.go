// Package trace watches an evaluation, and says where each rule stopped and what it saw there.
package trace

import (
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// maxSamples bounds how many failures of one expression are kept.
const maxSamples = 5

// Tracer follows evaluations that run one after another. The zero value is ready.
type Tracer struct {
	mutex sync.Mutex
	// running maps a query to the attempt whose body it is, or is a part of.
	running map[uint64]*attempt
	// rules holds the first attempt at each rule, or one that held.
	rules map[*ast.Rule]*attempt
}

// attempt is one evaluation of a rule's body.
type attempt struct {
	rule  *ast.Rule
	query uint64
	held  bool
	// yielded is the first value that the rule gave.
	yielded *ast.Term
	// failures are those of the furthest expression that the body reached.
	failures []failure
	furthest int
	// called and inner are the rules entered, and the last failure in a nested body, since the current expression began.
	called []*attempt
	inner  *failure
}

type failure struct {
	expression *ast.Expr
	values     []Value
	input      *ast.Term
	called     []*attempt
}

// Enabled is part of topdown.QueryTracer.
func (*Tracer) Enabled() bool { return true }

// Config is part of topdown.QueryTracer.
func (*Tracer) Config() topdown.TraceConfig { return topdown.TraceConfig{} }

// TraceEvent is part of topdown.QueryTracer.
func (t *Tracer) TraceEvent(event topdown.Event) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.running == nil || event.Op == topdown.EnterOp && event.QueryID == 0 {
		t.running = map[uint64]*attempt{}
	}
	if _, seen := t.running[event.QueryID]; !seen {
		t.running[event.QueryID] = t.running[event.ParentID]
	}
	current := t.running[event.QueryID]
	switch node := event.Node.(type) {
	case *ast.Rule:
		if event.Op == topdown.EnterOp {
			t.enter(node, event)
		} else if event.Op == topdown.ExitOp && current != nil && !current.held {
			current.held, t.rules[node] = true, current
			current.yielded = yielded(node, event)
		}
	case *ast.Expr:
		if current != nil && node.Location != nil {
			current.step(node, event)
		}
	}
}

func (t *Tracer) enter(rule *ast.Rule, event topdown.Event) {
	entered := &attempt{rule: rule, query: event.QueryID}
	if caller := t.running[event.ParentID]; caller != nil {
		caller.called = append(caller.called, entered)
	}
	t.running[event.QueryID] = entered
	if t.rules == nil {
		t.rules = map[*ast.Rule]*attempt{}
	}
	if t.rules[rule] == nil {
		t.rules[rule] = entered
	}
}

func yielded(rule *ast.Rule, event topdown.Event) *ast.Term {
	if rule.Head.Value != nil {
		return event.Plug(rule.Head.Value)
	}
	return event.Plug(rule.Head.Key)
}

func (a *attempt) step(expression *ast.Expr, event topdown.Event) {
	own := event.QueryID == a.query
	switch {
	case own && event.Op == topdown.EvalOp:
		a.called, a.inner = nil, nil
	case event.Op != topdown.FailOp:
	case !own:
		if !expression.IsEvery() {
			a.inner = &failure{expression, valuesOf(expression, event), event.Input(), nil}
		}
	case expression.Index < a.furthest:
	case expression.IsEvery() && a.inner != nil:
		a.fail(expression.Index, *a.inner)
	default:
		a.fail(expression.Index, failure{expression, valuesOf(expression, event), event.Input(), a.called})
	}
}

func (a *attempt) fail(index int, latest failure) {
	if index > a.furthest {
		a.furthest, a.failures = index, nil
	}
	repeats := slices.ContainsFunc(a.failures, func(earlier failure) bool {
		return earlier.input == latest.input && slices.Equal(earlier.values, latest.values)
	})
	if !repeats && len(a.failures) < maxSamples {
		a.failures = append(a.failures, latest)
	}
}
