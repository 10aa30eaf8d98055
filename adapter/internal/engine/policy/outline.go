package policy

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/open-policy-agent/opa/v1/ast"
)

// layout is where a policy's modules and rules stand under data.
type layout struct {
	// These are keyed by keyOf, with no kind.
	packages map[string]*modulesAt
	places   map[string]*placeAndNames
	// separable is false when packages cannot be compiled apart from each other.
	separable bool
}

type placeAndNames struct {
	place

	names []string
}

type modulesAt struct {
	path    []string
	modules []Module
}

func newLayout(modules []Module, trees map[string]*ast.Module) layout {
	l := layout{packages: map[string]*modulesAt{}, places: map[string]*placeAndNames{}, separable: true}
	for _, module := range modules {
		tree := trees[module.Path]
		pkg := constantPath(tree.Package.Path)
		key := keyOf("", pkg)
		if l.packages[key] == nil {
			l.packages[key] = &modulesAt{path: pkg}
		}
		l.packages[key].modules = append(l.packages[key].modules, module)
		l.add(pkg)
		l.separable = l.separable && standsAlone(module, tree)

		for _, rule := range tree.Rules {
			head, plain := headPath(rule.Head.Ref())
			at := l.add(slices.Concat(pkg, head))
			shared := at.Package != 0 && at.Package != len(pkg)
			at.Package, at.Arity, l.separable = len(pkg), len(rule.Head.Args), l.separable && plain && !shared
		}
	}
	for _, at := range l.places {
		l.separable = l.separable && (at.Package == 0 || at.names == nil) // nothing may stand under a rule
	}
	return l
}

// add returns the place at a path, and makes it and those above it if need be.
func (l layout) add(path []string) *placeAndNames {
	key := keyOf("", path)
	if l.places[key] == nil {
		if l.places[key] = new(placeAndNames); len(path) > 0 {
			parent := l.add(path[:len(path)-1])
			parent.names = append(parent.names, path[len(path)-1])
		}
	}
	return l.places[key]
}

// standsAlone reports whether a module can be compiled apart from the rest. A METADATA chain needs
// all packages, and a `with` that replaces more than input needs the types of all functions.
func standsAlone(module Module, tree *ast.Module) bool {
	alone := !strings.Contains(module.Text, ast.RegoMetadataChain.Name)
	ast.WalkWiths(tree, func(with *ast.With) bool {
		target, _ := with.Target.Value.(ast.Ref)
		alone = alone && target.HasPrefix(ast.InputRootRef)
		return false
	})
	return alone
}

// constantPath is the strings that a reference starts with, after its root.
func constantPath(ref ast.Ref) (path []string) {
	for _, term := range ref[1:] {
		segment, ok := term.Value.(ast.String)
		if !ok {
			break
		}
		path = append(path, string(segment))
	}
	return path
}

// headPath is a head's names up to its first computed key. Keys such as numbers are not plain.
func headPath(ref ast.Ref) (path []string, plain bool) {
	path = []string{ref[0].String()}
	for _, term := range ref[1:] {
		switch key := term.Value.(type) {
		case ast.String:
			path = append(path, string(key))
		case ast.Var, ast.Ref, ast.Call:
			return path, true
		default:
			return path, false
		}
	}
	return path, true
}

// ruleHeads yields each rule's name and the rest of its line, without parsing the module. It relies on
// the layout that `opa fmt` gives, where only a rule starts a line with a name. A test holds it
// equal to the parser on the whole pack.
func ruleHeads(text string) iter.Seq2[string, string] {
	return func(yield func(name, rest string) bool) {
		for line := range strings.Lines(text) {
			switch name, rest := cutName(strings.TrimPrefix(line, "default ")); name {
			case "", "package", "import", "else":
			default:
				if !yield(name, rest) {
					return
				}
			}
		}
	}
}

func cutName(line string) (name, rest string) {
	rest = strings.TrimLeftFunc(line, func(char rune) bool { return char == '_' || unicode.IsLetter(char) || unicode.IsDigit(char) })
	return line[:len(line)-len(rest)], rest
}

// countArguments counts the items of the parenthesised list that text starts with, if it does.
func countArguments(text string) int {
	if !strings.HasPrefix(text, "(") || strings.HasPrefix(text, "()") {
		return 0
	}
	count, depth, quoted := 1, 0, false
	for _, char := range text {
		switch {
		case char == '"':
			quoted = !quoted
		case quoted:
		case strings.ContainsRune("([{", char):
			depth++
		case strings.ContainsRune(")]}", char):
			if depth--; depth == 0 {
				return count
			}
		case char == ',' && depth == 1:
			count++
		}
	}
	return count
}
