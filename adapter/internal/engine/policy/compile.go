package policy

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// Options are what a policy may do, and where it prints.
type Options struct {
	AllowBuiltins []string
	AllowNet      []string
	// Print receives what print() writes. Nil discards it.
	Print io.Writer
	// ManyCalls is true for a policy that judges more than one call, and so gains from keeping its constants.
	ManyCalls bool
	// BesidePack lets a policy do without an entry point, if it has settings or programs for the embedded pack.
	BesidePack bool
	// DecisionLogs is that section of the config. It may name mask and drop rules, which are evaluated too.
	DecisionLogs json.RawMessage

	// fixedRuntime stands in for the process's own opa.runtime().
	fixedRuntime *ast.Term
}

// OptionsFrom takes the built-ins and hosts that the config allows.
func OptionsFrom(settings config.Config, printTo io.Writer) Options {
	return Options{AllowBuiltins: settings.AllowBuiltins, AllowNet: settings.AllowNet, Print: printTo, DecisionLogs: settings.OPA.JSON("decision_logs")}
}

// stockCapabilities is shared, since OPA would sort its built-ins again for every file that it parses.
var stockCapabilities = sync.OnceValue(func() *ast.Capabilities { return ast.CapabilitiesForThisVersion() })

// Capabilities is stock OPA's, less the restricted built-ins that the options do not allow.
func (o Options) Capabilities() *ast.Capabilities {
	capabilities, forbidden := new(*stockCapabilities()), o.forbidden()
	capabilities.Builtins = slices.DeleteFunc(slices.Clone(capabilities.Builtins), func(builtin *ast.Builtin) bool {
		return slices.Contains(forbidden, builtin.Name)
	})
	capabilities.AllowNet = o.AllowNet
	if len(o.AllowBuiltins) == 0 {
		capabilities.AllowNet = []string{}
	}
	return capabilities
}

func (o Options) forbidden() []string {
	return slices.DeleteFunc(config.RestrictedBuiltins(), func(name string) bool { return slices.Contains(o.AllowBuiltins, name) })
}

// Policy is one compiled layer. It is safe for concurrent use.
type Policy struct {
	source   Source
	options  Options
	compiler *ast.Compiler
	store    storage.Store
	entries  entries
	// constants is set under Options.ManyCalls.
	constants *constants
	// shelf is set for a policy that is read on demand, and loader if it is also compiled so.
	shelf  Shelf
	loader *loader
	turn   sync.Mutex
}

// Compile parses and compiles a source alone, and checks it against the contract.
// A fault in the Rego is an ast.Errors, with file and line. A rule that regohook can never
// evaluate need not compile here: it may be written for another OPA, with other built-ins.
func Compile(source Source, options Options) (*Policy, error) {
	policy, err := compileRules(source, options)
	if err == nil {
		if policy.entries, err = findEntryPoints(policy.compiler); err != nil {
			return nil, err
		}
		return policy.withEntryPoint()
	}

	survey := ast.NewCompiler().WithOnlyStagesUpTo(ast.StageSetGraph)
	if compileModules(survey, source.Modules) != nil {
		return nil, err
	}
	entries, misplaced := findEntryPoints(survey)
	if misplaced != nil || len(entries) == 0 && !source.tunesPack() {
		return nil, err
	}
	source.Modules = withoutUnreached(source.Modules, survey, options.queried(entries))
	if policy, err = compileRules(source, options); err != nil {
		return nil, err
	}
	policy.entries = entries
	return policy.withEntryPoint()
}

func (p *Policy) withEntryPoint() (*Policy, error) {
	if len(p.entries) == 0 && (!p.options.BesidePack || !p.source.tunesPack()) {
		return nil, errNoEntryPoint
	}
	return p, nil
}

func compileRules(source Source, options Options) (*Policy, error) {
	data := source.Data
	if data == nil {
		data = map[string]any{}
	}
	store := inmem.NewFromObjectWithOpts(data, inmem.OptRoundTripOnWrite(false), inmem.OptReturnASTValuesOnRead(true))
	ctx := context.Background()
	txn := storage.NewTransactionOrDie(ctx, store)
	defer store.Abort(ctx, txn)

	compiler := options.newCompiler().WithPathConflictsCheck(storage.NonEmpty(ctx, store, txn))
	if err := compileModules(compiler, source.Modules); err != nil {
		return nil, err
	}
	policy := &Policy{source: source, options: options, compiler: compiler, store: store}
	if options.ManyCalls {
		policy.constants = findConstants(compiler)
	}
	return policy, nil
}

func compileModules(compiler *ast.Compiler, modules []Module) error {
	trees, err := parse(modules, ast.ParserOptions{})
	if err != nil {
		return err
	}
	if compiler.Compile(trees); compiler.Failed() {
		return explainRestricted(compiler.Errors)
	}
	return nil
}

func (o Options) newCompiler() *ast.Compiler {
	return ast.NewCompiler().WithCapabilities(o.Capabilities()).WithEnablePrintStatements(true)
}

// explainRestricted adds the fix to OPA's "undefined function", which reads like a typo.
func explainRestricted(errs ast.Errors) ast.Errors {
	for _, err := range errs {
		for _, name := range config.RestrictedBuiltins() {
			if strings.Contains(err.Message, name) {
				err.Message += ": this built-in is off unless the config names it in regohook.allow_builtins" +
					" (and always in a repository's own policy or in discovery)"
			}
		}
	}
	return errs
}

// Name identifies the layer.
func (p *Policy) Name() string { return p.source.Name }

// Source returns what the policy was compiled from.
func (p *Policy) Source() Source { return p.source }

// Mentions reports whether any of the policy's files holds the text. It reads the whole of a shelf,
// and is true if that fails.
func (p *Policy) Mentions(text string) bool {
	if p.shelf == nil {
		return p.source.Mentions(text)
	}
	defer p.takeTurn()()
	return mentions(p.shelf, nil, text)
}

// Covers reports whether an entry point serves the event.
func (p *Policy) Covers(event hook.Event) bool {
	_, ok := p.entryFor(event)
	return ok
}

func (p *Policy) entryFor(event hook.Event) (hook.Event, bool) {
	if _, ok := p.entries[event.Package()]; ok {
		return event, true
	}
	if fallback, ok := event.Fallback(); ok {
		return p.entryFor(fallback)
	}
	return event, false
}

// CheckCoverage fails for a policy whose only entry points are for events that this program does
// not know. It serves those events, but more likely has a wrong package name.
func (p *Policy) CheckCoverage() error {
	if len(p.entries) == 0 || slices.ContainsFunc(hook.Events(), p.Covers) { // it has none only beside the pack
		return nil
	}
	return errNoEntryPoint
}

var errNoEntryPoint = errors.New("the policy has no entry point, so it would never decide anything: " +
	"put its rules in `package claude.pretooluse.decision` or, for a bundle of settings alone, set regohook.builtin")

func (p *Policy) wrap(err error) error { return fmt.Errorf("policy %s: %w", p.source.Name, err) }
