package policy

import (
	"strings"
	"unicode"

	"github.com/open-policy-agent/opa/v1/ast"
)

// outline is all that must be known of a module before evaluation reaches it.
type outline struct {
	module *Module
	// pkg is the package's path under data.
	pkg   []string
	heads []head
}

// head is where a rule stands in its package, and how many arguments it takes.
type head struct {
	path  []string
	arity int
}

// outlineTree outlines a parsed module. It reports false for one that cannot be compiled apart
// from the rest: `with` needs the types of all functions, and a METADATA chain all packages.
func outlineTree(module *Module, tree *ast.Module) (outline, bool) {
	result, separable := outline{module: module}, !strings.Contains(module.Text, ast.RegoMetadataChain.Name)
	for _, term := range tree.Package.Path[1:] {
		segment, _ := term.Value.(ast.String)
		result.pkg = append(result.pkg, string(segment))
	}
	for _, rule := range tree.Rules {
		path, plain := headPath(rule.Head.Ref())
		result.heads = append(result.heads, head{path: path, arity: len(rule.Head.Args)})
		separable = separable && plain
	}
	if strings.Contains(module.Text, "with") {
		ast.WalkWiths(tree, func(*ast.With) bool {
			separable = false
			return true
		})
	}
	return result, separable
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

// outlineText outlines a module without parsing it, relying on the layout that `opa fmt` gives:
// only a rule starts a line with a name. A test holds it equal to outlineTree on the whole pack.
func outlineText(module *Module) (outline, bool) {
	result := outline{module: module}
	for line := range strings.Lines(module.Text) {
		name, rest := cutName(strings.TrimPrefix(line, "default "))
		switch {
		case name == "" || name == "import" || name == "else":
		case name == "package":
			result.pkg = strings.Split(strings.TrimSpace(rest), ".")
		case strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, `["`):
			return result, false
		default:
			result.heads = append(result.heads, head{path: []string{name}, arity: countArguments(rest)})
		}
	}
	return result, result.pkg != nil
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
