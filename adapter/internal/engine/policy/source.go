// Package policy reads, compiles, checks and evaluates one layer of Rego with OPA.
package policy

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"
)

// Source is a layer's policy and data, read but not compiled.
type Source struct {
	// Name identifies the layer in messages and in the log.
	Name    string
	Modules []Module
	Data    map[string]any
	// Manifest is empty for policy that is not a bundle.
	Manifest bundle.Manifest
	// Signed is true for an archive whose signature was verified.
	Signed bool
}

// Module is one Rego file.
type Module struct {
	Path    string
	Text    string
	Version ast.RegoVersion
	// Unreached has the offsets in Text of the rules that are left out of compilation.
	Unreached []int `json:",omitempty"`

	parsed *ast.Module
}

// ForTests reports whether a file or folder, by its slash-separated path in the policy,
// serves tests only. No decision loads it.
func ForTests(path string) bool {
	path = strings.Trim(path, "/")
	for _, suffix := range []string{"_test.rego", "_test.yaml", "_test.yml"} {
		if strings.HasSuffix(path, suffix) {
			return true
		}
	}
	return strings.Contains("/"+path+"/", "/claude/fixture/")
}

// Merge puts several bundles in one store, as OPA does. Their roots must not overlap.
func Merge(name string, sources ...Source) (Source, error) {
	merged := Source{Name: name, Data: map[string]any{}}
	var bundles []*bundle.Bundle
	for _, source := range sources {
		source.Manifest.Init()
		bundles = append(bundles, &bundle.Bundle{Manifest: source.Manifest, Data: source.Data})
		for _, module := range source.Modules {
			module.Path = source.Name + "/" + strings.TrimPrefix(module.Path, "/")
			merged.Modules = append(merged.Modules, module)
		}
	}
	if len(bundles) == 0 {
		return merged, nil
	}
	store, err := bundle.Merge(bundles)
	if err != nil {
		return Source{}, fmt.Errorf("combine %s: %w", name, err)
	}
	maps.Copy(merged.Data, store.Data)
	return merged, nil
}

// WithData returns the source with more data laid over its own. Objects are merged.
func (s Source) WithData(more map[string]any) Source {
	data, _ := overlay(s.Data, more).(map[string]any)
	s.Data = data
	return s
}

// tunesPack reports whether the source's data has something to say to the embedded pack.
func (s Source) tunesPack() bool {
	return slices.ContainsFunc(tuningPaths(), func(path []string) bool {
		_, found := member(s.Data, path)
		return found
	})
}

// Mentions reports whether any file holds the text. It is all that can be told of a policy that does not compile.
func (s Source) Mentions(text string) bool {
	return slices.ContainsFunc(s.Modules, func(module Module) bool { return strings.Contains(module.Text, text) })
}

// Parse returns every module's syntax tree, with its METADATA, by path.
func (s Source) Parse() (map[string]*ast.Module, error) {
	return parse(s.Modules, ast.ParserOptions{ProcessAnnotation: true})
}

func parse(modules []Module, options ast.ParserOptions) (map[string]*ast.Module, error) {
	trees, errs := make([]*ast.Module, len(modules)), make([]error, len(modules))
	var group sync.WaitGroup
	for i, module := range modules {
		if trees[i] = module.parsed; trees[i] != nil && !options.ProcessAnnotation {
			continue
		}
		parseModule := func() {
			defer recoverInto(&errs[i])
			options := options
			if options.RegoVersion = module.Version; module.Version == ast.DefaultRegoVersion {
				options.Capabilities = stockCapabilities()
			}
			trees[i], errs[i] = ast.ParseModuleWithOpts(module.Path, module.Text, options)
		}
		if i == len(modules)-1 {
			parseModule() // most packages are one file, which is not worth a goroutine
		} else {
			group.Go(parseModule)
		}
	}
	group.Wait()

	byPath := make(map[string]*ast.Module, len(modules))
	for i, module := range modules {
		if byPath[module.Path] = trees[i]; trees[i] != nil && !options.ProcessAnnotation {
			byPath[module.Path] = leaveOut(trees[i], module.Unreached)
		}
	}
	return byPath, explainVersion(errors.Join(errs...))
}

// explainVersion adds the fix to what OPA's parser says of Rego v0.
func explainVersion(err error) error {
	if err == nil || !strings.Contains(err.Error(), "keyword is required") {
		return err
	}
	return fmt.Errorf("%w\nThis is Rego v0: %s", err, V0Fix)
}

// V0Fix says how to load a policy that is written in Rego v0.
const V0Fix = `put "rego_version": 0 in its .manifest (as ` + "`opa build --v0-compatible` does), or convert it with `opa fmt --v0-v1 --write`"

// recoverInto keeps a panic in a goroutine from ending the process without an answer.
func recoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal error: %v", cause)
	}
}
