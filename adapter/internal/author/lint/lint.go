// Package lint finds, without any input, what would make a policy fail open or closed once deployed.
package lint

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/util"

	"github.com/regohook/regohook/adapter/internal/author/folder"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/rego"
)

// Options are what a policy is checked against.
type Options struct {
	// Config gives the built-ins that the policy may use.
	Config config.Config
	// Now decides which exceptions have expired.
	Now time.Time
}

// Policy checks a directory, a .rego file or a bundle archive.
func Policy(ctx context.Context, path string, options Options) []Finding {
	opened, err := folder.Open(path)
	if err != nil {
		return fromError(err, path, codeLoad, "correct the file that the message names")
	}
	modules, err := opened.Source.Parse()
	if err != nil {
		return sorted(fromError(err, path, codeSyntax, ""))
	}

	var findings []Finding
	rules := rulesOf(modules)
	for _, rule := range rules {
		findings = slices.Concat(findings, rule.badResults(), rule.badNames(), rule.badPatterns(), rule.badLiterals(), rule.absentFields())
	}
	limits := policy.OptionsFrom(options.Config, nil)
	// A folder of settings alone is a bundle for the embedded pack. On a `policy` path it would do nothing.
	limits.BesidePack = len(modules) == 0 && !slices.Contains(options.Config.Policy, path)
	loaded, err := policy.Compile(opened.Source, limits)
	findings = slices.Concat(findings, conflicts(rules), layout(opened, modules), dataFiles(opened), oldCopies(opened),
		policyPrograms(opened), compiled(opened, modules, loaded, err))
	if err == nil {
		findings = withoutOthers(append(findings, policySettings(ctx, opened, loaded, options.Now)...), loaded, modules)
	}
	return sorted(slices.DeleteFunc(findings, func(finding Finding) bool { return ignored(finding, modules) }))
}

// compiled runs the checks that need a compiler. It is given the policy as the hook loads it, or why that fails.
func compiled(opened folder.Folder, modules map[string]*ast.Module, loaded *policy.Policy, err error) []Finding {
	var schema any
	if err := util.UnmarshalJSON(rego.Schema(), &schema); err != nil {
		return fromError(err, opened.Dir, codeLoad, "install regohook again")
	}
	schemas := ast.NewSchemaSet()
	schemas.Put(ast.SchemaRootRef, schema)
	// Every built-in is on here, since one that is off would end compilation before the types are checked.
	compiler := ast.NewCompiler().WithSchemas(schemas).WithEnablePrintStatements(true).SetErrorLimit(0)
	compiler.Compile(modules)
	findings := fromError(compiler.Errors, opened.Dir, codeCompile, "")

	if err == nil {
		err = loaded.CheckCoverage()
	}
	if err != nil {
		refusals := nameRestricted(fromError(err, firstFile(opened), codeContract, ""))
		// What the first compiler found would be said twice.
		return append(findings, slices.DeleteFunc(refusals, func(second Finding) bool {
			return slices.ContainsFunc(findings, func(first Finding) bool { return first.File == second.File && first.Line == second.Line })
		})...)
	}
	if !compiler.Failed() {
		findings = append(findings, dataPaths(opened, compiler)...)
	}
	return append(findings, unrouted(loaded, modules)...)
}

func firstFile(opened folder.Folder) string {
	if len(opened.Source.Modules) == 0 {
		return opened.Dir
	}
	return opened.Source.Modules[0].Path
}

// nameRestricted rewords OPA's "undefined function" for a built-in that is only turned off.
func nameRestricted(findings []Finding) []Finding {
	for i, finding := range findings {
		for _, name := range config.RestrictedBuiltins() {
			// After `with ... as`, OPA takes the name for a variable.
			if family, _, _ := strings.Cut(name, "."); strings.Contains(finding.Message, name) || finding.Message == "var "+family+" is unsafe" {
				findings[i] = inFile(finding.File, finding.Line, codeBuiltin, fmt.Sprintf("the built-in %s is off", name),
					"do without it, or name it in regohook.allow_builtins and pass that config with --config")
			}
		}
	}
	return findings
}

// ignored reports whether a comment on the finding's line, or the one above, waives it.
// What keeps a policy from loading cannot be waived.
func ignored(finding Finding, modules map[string]*ast.Module) bool {
	module := modules[finding.File]
	waivable := []string{codeConflict, codeName, codeAbsentField, codePattern, codeDataPath, codeType}
	if module == nil || !slices.Contains(waivable, finding.Code) {
		return false
	}
	return slices.ContainsFunc(module.Comments, func(comment *ast.Comment) bool {
		words, row := strings.Fields(strings.ReplaceAll(string(comment.Text), ",", " ")), comment.Location.Row
		return (row == finding.Line || row == finding.Line-1) && slices.Contains(words, "regohook:ignore") && slices.Contains(words, finding.Code)
	})
}

func rulesOf(modules map[string]*ast.Module) []rule {
	var rules []rule
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		for _, first := range modules[name].Rules {
			for branch := first; branch != nil; branch = branch.Else {
				rules = append(rules, newRule(modules[name], first, branch))
			}
		}
	}
	return rules
}
