package policy

import (
	"context"
	"encoding/json"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// Query is one question to a layer.
type Query struct {
	Event hook.Event
	Input ast.Value
	// Locate asks for the file and line behind each finding.
	Locate bool
	// Tracer, when set, sees every step of the evaluation.
	Tracer topdown.QueryTracer
}

// Evaluate decides one event. An event without an entry point gets no opinion.
func (p *Policy) Evaluate(ctx context.Context, query Query) (decision.Decision, error) {
	event, covered := p.entryFor(query.Event)
	if !covered {
		if err := p.CheckCoverage(); err != nil {
			return decision.Decision{}, p.wrap(err)
		}
		return decision.Decision{}, nil
	}

	var tracers []topdown.QueryTracer
	origins := origins{}
	if query.Locate {
		tracers = append(tracers, origins)
	}
	if query.Tracer != nil {
		tracers = append(tracers, query.Tracer)
	}
	value, err := p.value(ctx, valueAt(dataRef(root, event.Package(), leaf)), query.Input, tracers)
	if err != nil || value == nil {
		return decision.Decision{}, err
	}
	decided, err := decision.Decode(event, value, p.entries[event.Package()])
	if err != nil {
		return decision.Decision{}, p.wrap(err)
	}
	origins.locate(decided.Findings)
	return decided, nil
}

// Defines reports whether a rule or data stands at or under a path in data, such as system, log, mask.
// It is also true when that cannot be told, so that evaluating the path reports why.
func (p *Policy) Defines(path ...string) bool {
	defer p.takeTurn()()
	if p.loader != nil && p.loader.plantReferences(ast.NewTerm(dataRef(path...))) != nil || p.compiler.RuleTree.Find(dataRef(path...)) != nil {
		return true
	}
	_, err := storage.ReadOne(context.Background(), p.store, path)
	return !storage.IsNotFound(err)
}

// takeTurn keeps evaluations from overlapping where they read a shelf.
func (p *Policy) takeTurn() (end func()) {
	if p.shelf == nil {
		return func() {}
	}
	p.turn.Lock()
	return p.turn.Unlock
}

// Value evaluates a path in data to JSON, and reads no more of a shelf than that takes.
// It is nil when the path is undefined.
func (p *Policy) Value(ctx context.Context, input ast.Value, path ...string) (json.RawMessage, error) {
	return p.value(ctx, valueAt(dataRef(path...)), input, nil)
}

// Value compiles a source that need have no entry point, and evaluates a path in its data without
// input. The source has no network, and its opa.runtime() returns runtime.
func (s Source) Value(ctx context.Context, runtime ast.Value, path ...string) (json.RawMessage, error) {
	compiled, err := compileRules(s, Options{AllowBuiltins: []string{ast.OPARuntime.Name}, fixedRuntime: ast.NewTerm(runtime)})
	if err != nil {
		return nil, err
	}
	return compiled.Value(ctx, ast.NewObject(), path...)
}

func dataRef(path ...string) ast.Ref {
	ref := ast.DefaultRootRef.Copy()
	for _, segment := range path {
		ref = append(ref, ast.StringTerm(segment))
	}
	return ref
}
