package suite

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/tester"
	"github.com/open-policy-agent/opa/v1/util"

	"github.com/regohook/regohook/adapter/internal/author/fixture"
	"github.com/regohook/regohook/adapter/internal/author/trace"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/facts"
)

// testTimeout is generous, since one test may hold a table of calls.
const testTimeout = time.Minute

func (r run) regoTests(ctx context.Context) (Report, error) {
	recorder, err := fixture.NewRecorder()
	if err != nil {
		return Report{}, err
	}
	recorder.Programs = sync.OnceValues(r.folder.Programs)
	runner, err := r.newRunner(recorder.Builtin())
	if err != nil {
		return Report{}, err
	}
	outcomes, err := collect(ctx, runner)
	if err != nil {
		return Report{}, err
	}
	slices.SortFunc(outcomes, func(a, b *tester.Result) int { return a.Location.Compare(b.Location) })

	report := Report{Tests: []Result{}}
	if report.Fixtures, err = r.saveFixtures(recorder.File()); err != nil {
		return Report{}, err
	}
	for _, outcome := range outcomes {
		result := newResult(outcome)
		if outcome.Fail {
			result.Stops = whyFailed(ctx, runner, outcome)
		}
		report.Tests = append(report.Tests, result)
	}
	return report, nil
}

// newRunner loads the folder as stock `opa test` would, with the recording helper in place of the folder's.
func (r run) newRunner(record *tester.Builtin) (*tester.Runner, error) {
	tests, err := r.folder.TestModules()
	if err != nil {
		return nil, err
	}
	helper := policy.Module{Path: r.folder.Path(fixture.HelperPath), Version: ast.RegoV1}
	if helper.Text, err = fixture.Helper(); err != nil {
		return nil, err
	}
	tests = slices.DeleteFunc(tests, func(module policy.Module) bool { return module.Path == helper.Path })
	modules, err := policy.Source{Modules: slices.Concat(r.folder.Source.Modules, tests, []policy.Module{helper})}.Parse()
	if err != nil {
		return nil, err
	}
	data, err := r.folder.StockData(func(name string) bool { return name != fixture.DataPath })
	if err != nil {
		return nil, err
	}

	capabilities := r.policyOptions().Capabilities()
	if r.othersUseRestrictedBuiltins() {
		capabilities.Builtins = ast.CapabilitiesForThisVersion().Builtins
	}
	capabilities.Builtins = append(capabilities.Builtins, record.Decl)
	runner := tester.NewRunner().SetModules(modules).SetTimeout(testTimeout).RaiseBuiltinErrors(true).
		SetCompiler(ast.NewCompiler().WithCapabilities(capabilities).WithEnablePrintStatements(true)).
		SetStore(inmem.NewFromObjectWithOpts(data, inmem.OptReturnASTValuesOnRead(true))).
		AddCustomBuiltins([]*tester.Builtin{record})
	if r.Run != nil {
		runner.Filter(r.Run.String())
	}
	if r.lines != nil {
		// The further runs would ask for fixtures that a plain run does not.
		runner.SetCoverageQueryTracer(r.lines).SetCoverageRuns(nil)
	}
	return runner, nil
}

// othersUseRestrictedBuiltins reports whether the folder has rules for another OPA, which must
// compile for its tests to run. The hook loads such a folder, since it can never reach them.
func (r run) othersUseRestrictedBuiltins() bool {
	if !slices.ContainsFunc(config.RestrictedBuiltins(), r.folder.Source.Mentions) {
		return false
	}
	_, err := policy.Compile(r.folder.Source, r.policyOptions())
	return err == nil
}

func collect(ctx context.Context, runner *tester.Runner) ([]*tester.Result, error) {
	results, err := runner.RunTests(ctx, nil)
	if err != nil {
		return nil, err
	}
	var all []*tester.Result
	for result := range results {
		all = append(all, result)
	}
	return all, nil
}

func newResult(outcome *tester.Result) Result {
	result := Result{
		Name: outcome.Package + "." + outcome.Name, Location: trace.Where(outcome.Location), Status: Fail, Output: string(outcome.Output),
	}
	switch {
	case outcome.Pass():
		result.Status = Pass
	case outcome.Skip:
		result.Status = Skip
	case outcome.Error != nil:
		result.Error = outcome.Error.Error()
	}
	for names, row := range outcome.SubResults.Iter {
		if row.Fail && len(row.SubResults) == 0 {
			result.FailedRows = append(result.FailedRows, strings.Join(names, " / "))
		}
	}
	return result
}

// whyFailed runs one test again, alone and under a tracer.
func whyFailed(ctx context.Context, runner *tester.Runner, failed *tester.Result) []Stop {
	var tracer trace.Tracer
	// A second test of the same name gets a #01, and is written in brackets.
	name, _, _ := strings.Cut(failed.Name, "#")
	runner.SetModules(nil).SetParallel(1).SetCoverageQueryTracer(&tracer).
		Filter("^" + regexp.QuoteMeta(failed.Package) + `(\.|\[")` + regexp.QuoteMeta(name) + `(#|$)`)
	if _, err := collect(ctx, runner); err != nil {
		return nil
	}
	var stops []Stop
	for _, rule := range tracer.Rules(func(rule *ast.Rule, _ bool) bool { return rule.Location.Equal(failed.Location) }) {
		for _, stop := range rule.Stops {
			stops = append(stops, Stop{Stop: stop, Facts: factsOf(stop.Input)})
		}
	}
	return stops
}

func factsOf(input *ast.Term) *facts.Facts {
	stated := cmp.Or(input, ast.NullTerm()).Get(ast.StringTerm("facts"))
	if stated == nil {
		return nil
	}
	var known facts.Facts
	if value, err := ast.JSON(stated.Value); err != nil || util.UnmarshalJSON(util.MustMarshalJSON(value), &known) != nil {
		return nil
	}
	return &known
}
