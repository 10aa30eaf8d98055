package policy

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/topdown"
	opaprint "github.com/open-policy-agent/opa/v1/topdown/print"
	"github.com/open-policy-agent/opa/v1/version"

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
	value, err := p.value(ctx, dataRef(root, event.Package(), leaf), query.Input, tracers)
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
	return p.value(ctx, dataRef(path...), input, nil)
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

func (p *Policy) value(ctx context.Context, ref ast.Ref, input ast.Value, tracers []topdown.QueryTracer) (json.RawMessage, error) {
	return p.result(ctx, valueAt(ref), input, tracers)
}

func valueAt(ref ast.Ref) *ast.Expr { return ast.Equality.Expr(ast.NewTerm(result), ast.NewTerm(ref)) }

func (p *Policy) result(ctx context.Context, expression *ast.Expr, input ast.Value, tracers []topdown.QueryTracer) (json.RawMessage, error) {
	term, err := p.run(ctx, expression, input, tracers)
	if err != nil {
		return nil, p.wrap(err)
	}
	if term == nil {
		return nil, nil
	}
	value, err := ast.JSONWithOpt(term.Value, ast.JSONOpt{SortSets: true})
	if err != nil {
		return nil, p.wrap(err)
	}
	return json.Marshal(value)
}

// result is the variable that run reads from its expression.
const result = ast.Var("result")

func (p *Policy) run(ctx context.Context, expression *ast.Expr, input ast.Value, tracers []topdown.QueryTracer) (*ast.Term, error) {
	defer p.takeTurn()()
	if p.loader != nil {
		if err := p.loader.plantReferences(expression); err != nil {
			return nil, err
		}
	}
	cache := topdown.NewVirtualCache()
	if p.constants != nil && len(tracers) == 0 { // a tracer must see every step
		cache = &ruleValues{VirtualCache: cache, constant: func(ref ast.Ref) *constant { return p.constant(ctx, ref) }}
	}
	return p.query(ctx, expression, input, tracers, cache)
}

func (p *Policy) query(ctx context.Context, expression *ast.Expr, input ast.Value, tracers []topdown.QueryTracer, cache topdown.VirtualCache) (*ast.Term, error) {
	txn, err := p.store.NewTransaction(ctx)
	if err != nil {
		return nil, err
	}
	defer p.store.Abort(ctx, txn)
	cancel := topdown.NewCancel()
	defer context.AfterFunc(ctx, cancel.Cancel)()

	query := topdown.NewQuery(ast.NewBody(expression)).
		WithCompiler(p.compiler).WithStore(p.store).WithTransaction(txn).WithVirtualCache(cache).
		WithInput(ast.NewTerm(input)).WithCancel(cancel).WithStrictBuiltinErrors(true).
		WithPrintHook(p.options.printHook()).WithRuntime(p.options.runtime())
	for _, tracer := range tracers {
		// The index would skip rules without a trace of why.
		query = query.WithQueryTracer(tracer).WithIndexing(false)
	}
	results, err := query.Run(ctx)
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case err != nil || len(results) == 0:
		return nil, err
	default:
		return results[0][result], nil
	}
}

func (o Options) printHook() opaprint.Hook {
	if o.Print == nil {
		return topdown.NewPrintHook(io.Discard)
	}
	return topdown.NewPrintHook(o.Print)
}

// runtime is what opa.runtime() returns where the config allows it.
func (o Options) runtime() *ast.Term {
	if o.fixedRuntime != nil || !slices.Contains(o.AllowBuiltins, ast.OPARuntime.Name) {
		return o.fixedRuntime
	}
	env := ast.NewObject()
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		env.Insert(ast.StringTerm(name), ast.StringTerm(value))
	}
	return ast.ObjectTerm(
		ast.Item(ast.StringTerm("env"), ast.NewTerm(env)),
		ast.Item(ast.StringTerm("version"), ast.StringTerm(version.Version)),
	)
}
