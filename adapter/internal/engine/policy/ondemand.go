package policy

import (
	"fmt"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/regohook/regohook/adapter/internal/engine/decision"
)

// compileOnDemand prepares a policy whose packages are compiled as evaluation reaches them.
// Most never are, and compiling is nearly all that a decision would cost.
func compileOnDemand(source Source, options Options) (*Policy, error) {
	outlines, separable, err := source.outline()
	if err != nil {
		return nil, err
	}
	loader := &loader{tree: &ast.TreeNode{}, functions: map[string]*ast.Builtin{}, entries: map[string]decision.Form{}}
	if !separable || !loader.plant(outlines) {
		return compileWhole(source, options)
	}
	if len(loader.entries) == 0 {
		return nil, errNoEntryPoint
	}

	// Compiling a package alone takes no more from the others than the arity of their
	// functions, and that a reference into data may lead to a rule.
	//nolint:staticcheck // WithBuiltins is deprecated for real built-ins; these must stay out of the capabilities
	loader.compiler = options.newCompiler().
		WithBuiltins(loader.functions).
		WithVirtual(func(ref ast.Ref) bool { return ref.HasPrefix(ast.DefaultRootRef) }).
		WithSkipStages(
			ast.StageCheckUnusedImports, ast.StageCheckKeywordOverrides, ast.StageCheckDuplicateImports,
			ast.StageCheckVoidCalls, ast.StageSetGraph, ast.StageCheckRuleConflicts, ast.StageCheckSafetyRuleHeads,
			ast.StageCheckRecursion, ast.StageCheckTypes, ast.StageCheckDeprecatedBuiltins, ast.StageBuildRequiredCapabilities,
		)
	loader.compiler.RuleTree = loader.tree
	return &Policy{
		source: source, options: options, compiler: loader.compiler, rules: loader.tree, entries: loader.entries,
		store: newStore(source.Data, inmem.OptReturnASTValuesOnRead(false)), turn: new(sync.Mutex),
	}, nil
}

func (s Source) outline() (outlines []outline, separable bool, err error) {
	s.Modules = slices.Clone(s.Modules)
	var trees map[string]*ast.Module
	if !s.Formatted {
		if trees, err = parse(s.Modules, ast.ParserOptions{}); err != nil {
			return nil, false, err
		}
	}
	outlines = make([]outline, len(s.Modules))
	for i := range s.Modules {
		module := &s.Modules[i]
		if s.Formatted {
			outlines[i], separable = outlineText(module)
		} else {
			module.parsed = trees[module.Path]
			outlines[i], separable = outlineTree(module, module.parsed)
		}
		if !separable {
			break
		}
	}
	return outlines, separable, nil
}

// loader holds a rule tree whose nodes compile their package when the evaluator looks up their rules.
type loader struct {
	compiler  *ast.Compiler
	tree      *ast.TreeNode
	functions map[string]*ast.Builtin
	entries   map[string]decision.Form
}

// unit is the modules of one package, and their rules once compiled.
type unit struct {
	*loader

	modules  []Module
	compiled *ast.TreeNode
}

// plant builds the tree. It reports false if packages share a rule, or lie under another's rule.
func (l *loader) plant(outlines []outline) bool {
	// The evaluator only asks whether a node has rules; it gets them from the node's index.
	placeholder := []*ast.Rule{{Head: &ast.Head{}}}
	data := descend(l.tree, ast.DefaultRootDocument.Value)
	units := map[*ast.TreeNode]*unit{}
	var ruleNodes []*ast.TreeNode
	for _, outline := range outlines {
		pkg := descendPath(data, outline.pkg)
		if units[pkg] == nil {
			units[pkg] = &unit{loader: l}
		}
		units[pkg].modules = append(units[pkg].modules, *outline.module)

		for _, head := range outline.heads {
			node := descendPath(pkg, head.path)
			if index, ok := node.Index.(*lazyIndex); ok {
				if index.unit != units[pkg] {
					return false
				}
				continue
			}
			path := slices.Concat(outline.pkg, head.path)
			node.Values, node.Index = placeholder, &lazyIndex{unit: units[pkg], path: path}
			ruleNodes = append(ruleNodes, node)
			noteEntryPoint(l.entries, path, len(outline.pkg))
			if head.arity > 0 {
				name := dataRef(path...).String()
				l.functions[name] = &ast.Builtin{Name: name, Decl: types.NewFunction(slices.Repeat([]types.Type{types.A}, head.arity), types.A)}
			}
		}
	}
	if system := data.Child(ast.SystemDocumentKey); system != nil {
		system.Hide = true
	}
	return !slices.ContainsFunc(ruleNodes, func(node *ast.TreeNode) bool { return len(node.Children) > 0 })
}

func descendPath(node *ast.TreeNode, path []string) *ast.TreeNode {
	for _, segment := range path {
		node = descend(node, ast.String(segment))
	}
	return node
}

func descend(node *ast.TreeNode, key ast.Value) *ast.TreeNode {
	if child, ok := node.Children[key]; ok {
		return child
	}
	if node.Children == nil {
		node.Children = map[ast.Value]*ast.TreeNode{}
	}
	at, _ := slices.BinarySearchFunc(node.Sorted, key, ast.Value.Compare)
	node.Sorted = slices.Insert(node.Sorted, at, key)
	node.Children[key] = &ast.TreeNode{Key: key}
	return node.Children[key]
}

func (u *unit) compile() error {
	modules, err := parse(u.modules, ast.ParserOptions{})
	if err != nil {
		return err
	}
	// One compiler serves throughout, since the evaluator reads comprehension indices from it.
	u.compiler.Compile(modules)
	compiled := u.compiler.RuleTree
	if u.compiler.RuleTree = u.tree; u.compiler.Failed() {
		return explainRestricted(u.compiler.Errors)
	}
	u.compiled = compiled
	return nil
}

// lazyIndex stands for OPA's index of one rule until it is needed.
type lazyIndex struct {
	unit  *unit
	path  []string
	index ast.RuleIndex
}

func (l *lazyIndex) Build([]*ast.Rule) bool { return true }

func (l *lazyIndex) Lookup(resolver ast.ValueResolver) (*ast.IndexResult, error) {
	if err := l.load(); err != nil {
		return nil, err
	}
	return l.index.Lookup(resolver)
}

func (l *lazyIndex) AllRules(resolver ast.ValueResolver) (*ast.IndexResult, error) {
	if err := l.load(); err != nil {
		return nil, err
	}
	return l.index.AllRules(resolver)
}

func (l *lazyIndex) load() error {
	if l.index != nil {
		return nil
	}
	if l.unit.compiled == nil {
		if err := l.unit.compile(); err != nil {
			return err
		}
	}
	node := l.unit.compiled.Find(dataRef(l.path...))
	if node == nil || node.Index == nil {
		return fmt.Errorf("internal error (please report it): %s was outlined but not compiled", dataRef(l.path...))
	}
	l.index = node.Index
	return nil
}
