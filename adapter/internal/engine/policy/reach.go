package policy

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// tuningPaths are where a bundle has its settings, and its entries for the table of programs.
func tuningPaths() [][]string { return [][]string{{root, "settings"}, {root, "programs"}} }

// queried lists the paths that regohook evaluates: the entry points, the log's mask and drop rules,
// and the tuning paths.
func (o Options) queried(entries entries) []ast.Ref {
	var logs struct {
		Mask string `json:"mask_decision"`
		Drop string `json:"drop_decision"`
	}
	_ = json.Unmarshal(o.DecisionLogs, &logs) // the log reports a misshapen section
	var refs []ast.Ref
	for _, path := range tuningPaths() {
		refs = append(refs, dataRef(path...))
	}
	for _, path := range []string{cmp.Or(logs.Mask, "system/log/mask"), cmp.Or(logs.Drop, "system/log/drop")} {
		refs = append(refs, dataRef(strings.Split(strings.Trim(path, "/"), "/")...))
	}
	for event := range entries {
		refs = append(refs, dataRef(root, event, leaf))
	}
	return refs
}

// Reached returns the modules of a policy that was compiled whole, with the rules marked that it can never evaluate.
func (p *Policy) Reached() []Module {
	return withoutUnreached(p.source.Modules, p.compiler, p.options.queried(p.entries))
}

// withoutUnreached marks the rules that no query can lead to, such as another team's in a shared
// bundle. The compiler has compiled the modules at least as far as their graph.
func withoutUnreached(modules []Module, compiler *ast.Compiler, queries []ast.Ref) []Module {
	reached := map[*ast.Rule]bool{}
	var visit func(rule *ast.Rule)
	visit = func(rule *ast.Rule) {
		for ; rule != nil && !reached[rule]; rule = rule.Else {
			reached[rule] = true
			for dependency := range compiler.Graph.Dependencies(rule) {
				next, _ := dependency.(*ast.Rule)
				visit(next)
			}
		}
	}
	for _, query := range queries {
		for _, rule := range compiler.GetRulesDynamicWithOpts(query, ast.RulesOptions{IncludeHiddenModules: true}) {
			visit(rule)
		}
	}

	modules = slices.Clone(modules)
	for i := range modules {
		module := &modules[i]
		module.Unreached = slices.Clip(module.Unreached)
		for _, rule := range compiler.Modules[module.Path].Rules {
			if !reached[rule] {
				module.Unreached = append(module.Unreached, rule.Location.Offset)
			}
		}
	}
	return modules
}

// leaveOut returns a syntax tree without the rules that start at the offsets. The comments above
// each go with it, or its METADATA would pass to the next rule.
func leaveOut(tree *ast.Module, offsets []int) *ast.Module {
	if len(offsets) == 0 {
		return tree
	}
	unwanted := map[int]bool{}
	for _, offset := range offsets {
		unwanted[offset] = true
	}
	rest := *tree
	rest.Rules, rest.Comments = nil, nil
	comments := tree.Comments
	for _, rule := range tree.Rules {
		for ; len(comments) > 0 && comments[0].Location.Row < rule.Location.Row; comments = comments[1:] {
			if !unwanted[rule.Location.Offset] || comments[0].Location.Row < tree.Package.Location.Row {
				rest.Comments = append(rest.Comments, comments[0])
			}
		}
		if !unwanted[rule.Location.Offset] {
			rest.Rules = append(rest.Rules, rule)
		}
	}
	return &rest
}
