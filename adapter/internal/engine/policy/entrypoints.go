package policy

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

// An entry point is data.<root>.<event>.<leaf>.
const (
	root = "claude"
	leaf = "decision"
)

// entries maps the package segment of each entry point to the form it is written in.
type entries map[string]decision.Form

// placedRule is a rule with the first segments of its path: root, event, leaf and key.
type placedRule struct {
	*ast.Rule

	path [4]string
	// name is the path's last segment, however deep.
	name string
	// used is true when another rule reads it, which makes it a helper whatever its name.
	used bool
}

// findEntryPoints finds the entry points, and refuses rules that were meant for one and would never be read.
func findEntryPoints(compiler *ast.Compiler) (entries, error) {
	rules := placeRules(compiler)
	entries := entries{}
	for _, rule := range rules {
		noteEntryPoint(entries, rule.path[:], len(rule.Module.Package.Path)-1)
	}

	check := placement{entries: entries, events: map[string]hook.Event{}}
	for _, event := range hook.Events() {
		check.events[event.Package()] = event
	}
	check.packages = slices.Sorted(maps.Keys(check.events))
	if errs := check.all(rules); len(errs) > 0 {
		return nil, errs
	}
	return entries, nil
}

// CheckVerdicts finds, without a call, a verdict that is a boolean, as in `default allow := false`.
// Each decision that it applies to would fail. The policy must have been compiled whole.
func (p *Policy) CheckVerdicts() error {
	for _, event := range hook.Events() {
		for _, verdict := range event.Verdicts {
			for _, rule := range p.compiler.GetRulesExact(dataRef(root, event.Package(), leaf, string(verdict))) {
				if value := rule.Head.Value; value != nil && len(rule.Head.Args) == 0 && ast.ValueName(value.Value) == "boolean" && rule.Ref().IsGround() {
					_, err := decision.Decode(event, fmt.Appendf(nil, `{%q:%s}`, verdict, value), decision.Package)
					return fmt.Errorf("%s: %w", rule.Location, err)
				}
			}
		}
	}
	return nil
}

// noteEntryPoint records the entry point, if any, that a rule belongs to. The path is the rule's
// under data, and its first packageLength segments are the package's.
func noteEntryPoint(entries entries, path []string, packageLength int) {
	const entryLength = 3
	if len(path) < entryLength || path[0] != root || path[2] != leaf {
		return
	}
	if packageLength < entryLength {
		entries[path[1]] = decision.Rule
	} else if _, seen := entries[path[1]]; !seen {
		entries[path[1]] = decision.Package
	}
}

func placeRules(compiler *ast.Compiler) []placedRule {
	var rules []placedRule
	for _, name := range slices.Sorted(maps.Keys(compiler.Modules)) {
		for _, rule := range compiler.Modules[name].Rules {
			placed := placedRule{Rule: rule, used: len(compiler.Graph.Dependents(rule)) > 0}
			for i, term := range rule.Ref().GroundPrefix()[1:] {
				segment, _ := term.Value.(ast.String)
				if placed.name = string(segment); i < len(placed.path) {
					placed.path[i] = placed.name
				}
			}
			rules = append(rules, placed)
		}
	}
	return rules
}

type placement struct {
	entries  entries
	events   map[string]hook.Event
	packages []string
}

func (p placement) all(rules []placedRule) ast.Errors {
	var errs ast.Errors
	reported := map[string]bool{}
	report := func(rule placedRule, err error) {
		if err != nil && !reported[err.Error()] {
			reported[err.Error()] = true
			errs = append(errs, ast.NewError(ast.CompileErr, rule.Location, "%s", err))
		}
	}

	speaks := map[string]bool{}
	for _, rule := range rules {
		if !rule.used {
			report(rule, p.check(rule))
		}
		if rule.path[0] == root && rule.path[2] == leaf && len(rule.Head.Args) == 0 && !speaks[rule.path[1]] {
			speaks[rule.path[1]] = rule.path[3] == "" || slices.Contains(decision.Keys(p.event(rule.path[1])), rule.path[3])
		}
	}
	for _, rule := range rules {
		if form, ok := p.entries[rule.path[1]]; ok && form == decision.Package && !speaks[rule.path[1]] && len(errs) == 0 {
			event := p.event(rule.path[1])
			report(rule, fmt.Errorf("%s has no rule that regohook reads: %s", event.EntryPoint(), suggest.Hint("", decision.SetKeys(event))))
		}
	}
	return errs
}

func (p placement) event(segment string) hook.Event {
	if event, ok := p.events[segment]; ok {
		return event
	}
	return hook.Lookup(segment)
}

// check looks at a rule that no other rule reads.
func (p placement) check(rule placedRule) error {
	if len(rule.Head.Args) > 0 && rule.path[2] != leaf {
		return nil
	}
	if rule.path[0] != root {
		return p.checkOutsideRoot(rule)
	}
	event, known := p.events[rule.path[1]]
	if meant, near := suggest.Nearest(rule.path[1], p.packages); near {
		return misplaced(rule, p.events[meant])
	}

	form, covered := p.entries[rule.path[1]]
	switch {
	case rule.path[2] == leaf && len(rule.Head.Args) > 0 && form == decision.Rule:
		return fmt.Errorf("%s is a function: remove its arguments", rule.Ref())
	case known && rule.isBuried(event):
		return misplaced(rule, event)
	case rule.path[2] == leaf && form == decision.Package:
		if event = p.event(rule.path[1]); len(rule.Head.Args) == 0 && !slices.Contains(decision.Keys(event), rule.path[3]) {
			return decision.CheckHelper(event, rule.path[3])
		}
	case rule.path[2] == leaf:
	case !known:
		if rule.path[1] == leaf || slices.Contains(hook.Verdicts(), hook.Verdict(rule.path[1])) {
			return misplaced(rule, hook.Lookup(hook.PreToolUse))
		}
	case !covered || resembles(rule.path[2], append(decision.SetKeys(event), leaf)):
		return misplaced(rule, event)
	}
	return nil
}

// isBuried catches a verdict in `package claude.pretooluse.git` or `package claude.pretooluse.decision.git`.
func (r placedRule) isBuried(event hook.Event) bool {
	read := r.path[2] == leaf && (r.path[3] == "" || r.path[3] == r.name || slices.Contains(decision.Keys(event), r.path[3]))
	return !read && len(r.Head.Args) == 0 && (r.name == leaf || event.Carries(hook.Verdict(r.name)))
}

// checkOutsideRoot catches `package cluade.pretooluse` and `package pretooluse`. It leaves alone what
// another team may well have written, such as a decision in `package notifications` or `package setup`.
func (p placement) checkOutsideRoot(rule placedRule) error {
	if !resembles(rule.path[0], []string{root}) {
		event, known := p.events[strings.ToLower(rule.path[0])]
		if known && rule.path[1] == leaf && !isOneWord(event.Name) {
			return misplaced(rule, event)
		}
		return nil
	}
	meant, near := suggest.Nearest(rule.path[1], p.packages)
	if !near {
		meant = rule.path[1]
	}
	if event, known := p.events[meant]; known && (rule.path[2] == leaf || !isOneWord(event.Name)) {
		return misplaced(rule, event)
	}
	return nil
}

func isOneWord(eventName string) bool { return !strings.ContainsFunc(eventName[1:], unicode.IsUpper) }

func resembles(word string, names []string) bool {
	_, near := suggest.Nearest(word, names)
	return near || slices.Contains(names, word)
}

func misplaced(rule placedRule, event hook.Event) error {
	return fmt.Errorf("%s is never read, since the entry point is %s: use `package claude.%s.decision` for rule sets, "+
		"or a rule named decision in `package claude.%[3]s`", rule.Ref().GroundPrefix(), event.EntryPoint(), event.Package())
}
