package policy

import (
	"context"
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
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// Options are what a policy may do, and where it prints.
type Options struct {
	AllowBuiltins []string
	AllowNet      []string
	// Print receives what print() writes. Nil discards it.
	Print io.Writer
	// OnDemand compiles a package only when evaluation reaches it, and leaves out the checks that
	// need the whole policy. It is for a source that has been compiled without it before: the
	// embedded pack in the tests, a bundle when it was installed.
	OnDemand bool

	// fixedRuntime stands in for the process's own opa.runtime().
	fixedRuntime *ast.Term
}

// OptionsFrom takes the built-ins and hosts that the config allows.
func OptionsFrom(settings config.Config, printTo io.Writer) Options {
	return Options{AllowBuiltins: settings.AllowBuiltins, AllowNet: settings.AllowNet, Print: printTo}
}

// Capabilities is stock OPA's, less the restricted built-ins that the options do not allow.
func (o Options) Capabilities() *ast.Capabilities {
	capabilities, forbidden := ast.CapabilitiesForThisVersion(), o.forbidden()
	capabilities.Builtins = slices.DeleteFunc(capabilities.Builtins, func(builtin *ast.Builtin) bool {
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
	rules    *ast.TreeNode
	store    storage.Store
	// entries maps the package segment of each entry point to the form it is written in.
	entries map[string]decision.Form
	// turn is set when evaluation compiles, so that evaluations must not overlap.
	turn *sync.Mutex
}

// Compile parses and compiles a source alone, and checks it against the contract.
// A fault in the Rego is an ast.Errors, with file and line.
func Compile(source Source, options Options) (*Policy, error) {
	// A built-in may have been withdrawn since, and only a whole compilation finds every use of it.
	if options.OnDemand && !slices.ContainsFunc(options.forbidden(), source.Mentions) {
		return compileOnDemand(source, options)
	}
	return compileWhole(source, options)
}

func compileWhole(source Source, options Options) (*Policy, error) {
	policy, err := compileRules(source, options)
	if err != nil {
		return nil, err
	}
	if policy.entries, err = findEntryPoints(policy.compiler); err != nil {
		return nil, err
	}
	return policy, nil
}

func compileRules(source Source, options Options) (*Policy, error) {
	modules, err := parse(source.Modules, ast.ParserOptions{})
	if err != nil {
		return nil, err
	}
	policy := &Policy{source: source, options: options, store: newStore(source.Data, inmem.OptReturnASTValuesOnRead(true))}

	ctx := context.Background()
	txn := storage.NewTransactionOrDie(ctx, policy.store)
	defer policy.store.Abort(ctx, txn)
	policy.compiler = options.newCompiler().WithPathConflictsCheck(storage.NonEmpty(ctx, policy.store, txn))
	if policy.compiler.Compile(modules); policy.compiler.Failed() {
		return nil, explainRestricted(policy.compiler.Errors)
	}
	policy.rules = policy.compiler.RuleTree
	return policy, nil
}

func (o Options) newCompiler() *ast.Compiler {
	return ast.NewCompiler().WithCapabilities(o.Capabilities()).WithEnablePrintStatements(true)
}

func newStore(data map[string]any, conversion inmem.Opt) storage.Store {
	if data == nil {
		data = map[string]any{}
	}
	return inmem.NewFromObjectWithOpts(data, inmem.OptRoundTripOnWrite(false), conversion)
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
	if slices.ContainsFunc(hook.Events(), p.Covers) {
		return nil
	}
	return errNoEntryPoint
}

var errNoEntryPoint = errors.New("the policy has no entry point, so it would never decide anything: " +
	"put its rules in `package claude.pretooluse.decision`")

func (p *Policy) wrap(err error) error { return fmt.Errorf("policy %s: %w", p.source.Name, err) }
