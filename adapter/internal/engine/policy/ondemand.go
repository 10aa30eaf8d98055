package policy

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Open returns a policy that reads and compiles a package, and reads a piece of data, when
// evaluation first reaches it. Most never are, and compiling is nearly all that a decision would cost.
// It suits a process that makes one decision: evaluations take turns, and Source has only the name.
func Open(name string, shelf Shelf, options Options) (*Policy, error) {
	about, err := shelf.summary()
	if err != nil {
		return nil, err
	}
	if len(about.Entries) == 0 && !options.BesidePack {
		return nil, errNoEntryPoint
	}
	policy := &Policy{source: Source{Name: name}, options: options, entries: about.Entries, store: newShelfStore(shelf), shelf: shelf}
	if about.Inseparable == nil {
		policy.loader = newLoader(shelf, options)
		policy.compiler = policy.loader.compiler
		return policy, nil
	}
	policy.compiler = options.newCompiler()
	return policy, compilePackages(policy.compiler, shelf, about.Inseparable...)
}

func compilePackages(compiler *ast.Compiler, shelf Shelf, packages ...[]string) error {
	var modules []Module
	for _, pkg := range packages {
		more, err := shelf.modules(pkg)
		if err != nil {
			return err
		}
		modules = append(modules, more...)
	}
	return compileModules(compiler, modules)
}

// loader grows the rule tree that the evaluator walks, one step ahead of it: when a package is
// compiled, the rules that it refers to are planted, and each compiles its own package when looked up.
type loader struct {
	shelf Shelf
	// compiler serves every package, since the evaluator reads comprehension indices from it.
	compiler *ast.Compiler
	tree     *ast.TreeNode
	// compiled has the rule tree of each package that has been compiled, by its path.
	compiled map[string]*ast.TreeNode
}

func newLoader(shelf Shelf, options Options) *loader {
	l := &loader{shelf: shelf, tree: &ast.TreeNode{}, compiled: map[string]*ast.TreeNode{}}
	// The checks that need the whole policy were passed before it was put on the shelf.
	l.compiler = options.newCompiler().
		WithVirtual(func(ref ast.Ref) bool { return ref.HasPrefix(ast.DefaultRootRef) }).
		WithSkipStages(
			ast.StageCheckUnusedImports, ast.StageCheckKeywordOverrides, ast.StageCheckDuplicateImports,
			ast.StageCheckVoidCalls, ast.StageSetGraph, ast.StageCheckRuleConflicts, ast.StageCheckSafetyRuleHeads,
			ast.StageCheckRecursion, ast.StageCheckTypes, ast.StageCheckDeprecatedBuiltins, ast.StageBuildRequiredCapabilities,
		)
	l.compiler.RuleTree = l.tree

	// A package's own tree serves only to index its rules. Every other stage gets the planted
	// one, in which it finds the number of arguments of other packages' functions.
	var own *ast.TreeNode
	l.after(ast.StageSetRuleTree, func() (err error) {
		own, l.compiler.RuleTree = l.compiler.RuleTree, l.tree
		for _, module := range l.compiler.Modules {
			for _, rule := range module.Rules {
				err = cmp.Or(err, l.plantReferences(rule))
			}
		}
		return err
	})
	l.after(ast.StageCheckUnsafeBuiltins, func() error {
		l.compiler.RuleTree = own
		return nil
	})
	l.after(ast.StageBuildRuleIndices, func() error {
		for _, module := range l.compiler.Modules {
			pkg := constantPath(module.Package.Path)
			l.compiled[keyOf(modulesKind, pkg)] = own
		}
		l.compiler.RuleTree = l.tree
		return nil
	})
	return l
}

func (l *loader) after(stage ast.StageID, step func() error) {
	l.compiler.WithStageAfterID(stage, ast.CompilerStageDefinition{Name: "after " + string(stage), Stage: func(*ast.Compiler) *ast.Error {
		if err := step(); err != nil {
			return ast.NewError(ast.CompileErr, nil, "%s", err)
		}
		return nil
	}})
}

// plantReferences plants every rule that a rule or an expression could read.
func (l *loader) plantReferences(node ast.Node) (err error) {
	ast.WalkRefs(node, func(ref ast.Ref) bool {
		if err == nil && ref.HasPrefix(ast.DefaultRootRef) {
			err = l.plant(l.tree, nil, ref[1:])
		}
		return false
	})
	return err
}

// plant adds the node at a path to its parent, and under it the nodes that the rest of a reference
// can lead to. A computed key can lead to any, and where the reference ends, all are read.
func (l *loader) plant(parent *ast.TreeNode, path []string, rest ast.Ref) error {
	node, err := l.child(parent, path)
	if node == nil || node.Index != nil {
		return err
	}
	var names []string
	if len(rest) > 0 {
		if name, constant := rest[0].Value.(ast.String); constant {
			names = []string{string(name)}
		}
		rest = rest[1:]
	}
	if names == nil {
		names, err = l.shelf.names(path)
	}
	for i := 0; i < len(names) && err == nil; i++ {
		err = l.plant(node, append(slices.Clip(path), names[i]), rest)
	}
	return err
}

// child returns the node for a path, given its parent's, or nil if the shelf has nothing there.
func (l *loader) child(parent *ast.TreeNode, path []string) (*ast.TreeNode, error) {
	key := ast.DefaultRootDocument.Value
	if len(path) > 0 {
		key = ast.String(path[len(path)-1])
	}
	if node, planted := parent.Children[key]; planted {
		return node, nil
	}
	found, err := l.shelf.place(path)
	if found == nil || err != nil {
		return nil, err
	}

	node := &ast.TreeNode{Key: key, Hide: len(path) == 1 && key == ast.SystemDocumentKey}
	if found.Package > 0 {
		// The evaluator only asks whether a node has rules; it gets them from the node's index.
		// The compiler asks for the value of a rule that a template string names. A variable promises nothing.
		node.Values = []*ast.Rule{{Head: &ast.Head{Args: make(ast.Args, found.Arity), Value: ast.VarTerm("value")}}}
		node.Index = &lazyIndex{loader: l, path: path, packageLength: found.Package}
	}
	if parent.Children == nil {
		parent.Children = map[ast.Value]*ast.TreeNode{}
	}
	at, _ := slices.BinarySearchFunc(parent.Sorted, key, ast.Value.Compare)
	parent.Children[key], parent.Sorted = node, slices.Insert(parent.Sorted, at, key)
	return node, nil
}

// lazyIndex stands for OPA's index of one rule until it is needed.
type lazyIndex struct {
	*loader

	path          []string
	packageLength int
	index         ast.RuleIndex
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
	pkg := l.path[:l.packageLength]
	key := keyOf(modulesKind, pkg)
	if l.compiled[key] == nil {
		if err := compilePackages(l.compiler, l.shelf, pkg); err != nil {
			l.compiler.RuleTree = l.tree
			return err
		}
	}
	if rules := l.compiled[key]; rules != nil {
		if node := rules.Find(dataRef(l.path...)); node != nil && node.Index != nil {
			l.index = node.Index
			return nil
		}
	}
	return fmt.Errorf("internal error (please report it): %s was outlined but not compiled", dataRef(l.path...))
}
