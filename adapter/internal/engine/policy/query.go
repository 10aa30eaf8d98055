package policy

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	opaprint "github.com/open-policy-agent/opa/v1/topdown/print"
	"github.com/open-policy-agent/opa/v1/version"
)

// value evaluates an expression that sets result, and returns that as JSON. It is nil if undefined.
func (p *Policy) value(ctx context.Context, expression *ast.Expr, input ast.Value, tracers []topdown.QueryTracer) (json.RawMessage, error) {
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

func valueAt(ref ast.Ref) *ast.Expr { return ast.Equality.Expr(ast.NewTerm(result), ast.NewTerm(ref)) }

// run compiles what the expression refers to, if that is done on demand, and brings in the constants.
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

// query is where OPA evaluates.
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
