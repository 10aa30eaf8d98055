package policy

import (
	"context"
	"strings"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/util"
)

// constants holds, by path, the rules that have the same value for every call, such as an index
// built from data. OPA would work each out again for every query.
type constants = util.HasherMap[ast.Ref, *atomic.Pointer[constant]]

// constant is such a rule's value, which is nil if the rule is undefined.
type constant struct{ value *ast.Term }

// findConstants makes an empty place for each constant that is defined whole, as by `name := ...`.
func findConstants(compiler *ast.Compiler) *constants {
	found := util.NewHasherMap[ast.Ref, *atomic.Pointer[constant]](ast.RefEqual)
	varying := varyingRules(compiler)
	compiler.RuleTree.DepthFirst(func(node *ast.TreeNode) bool {
		for _, rule := range node.Values {
			for ; rule != nil; rule = rule.Else {
				if varying[rule] || len(rule.Head.Args) > 0 || rule.Head.RuleKind() != ast.SingleValue || !rule.Ref().IsGround() {
					return true // what stands below such a rule may be a part of it
				}
			}
		}
		if len(node.Values) > 0 && len(node.Children) == 0 {
			found.Put(node.Values[0].Ref(), new(atomic.Pointer[constant]))
		}
		return false
	})
	return found
}

// varyingRules finds the rules that differ between calls, and all that depend on those.
// Each else branch counts as a rule.
func varyingRules(compiler *ast.Compiler) map[*ast.Rule]bool {
	varying := map[*ast.Rule]bool{}
	var mark func(rule *ast.Rule)
	mark = func(rule *ast.Rule) {
		if !varying[rule] {
			varying[rule] = true
			for dependent := range compiler.Graph.Dependents(rule) {
				next, _ := dependent.(*ast.Rule)
				mark(next)
			}
		}
	}
	for _, module := range compiler.Modules {
		for _, rule := range module.Rules {
			ast.WalkRefs(rule, func(ref ast.Ref) bool {
				if varies(ref) {
					mark(rule)
				}
				return false
			})
		}
	}
	return varying
}

// varies is true for the input, and for a built-in that prints or goes by the clock, chance or the network.
func varies(ref ast.Ref) bool {
	if ref.HasPrefix(ast.InputRootRef) {
		return true
	}
	builtin := ast.BuiltinMap[ref.String()]
	return builtin != nil && (builtin.IsNondeterministic() || builtin == ast.InternalPrint ||
		// These read the clock, though OPA does not mark them.
		strings.HasPrefix(builtin.Name, ast.CryptoX509ParseAndVerifyCertificates.Name))
}

// constant returns the rule's value if it is a constant. That is worked out at its first use, in a
// query of its own. After an error it is left to the caller's query, which reports the error.
func (p *Policy) constant(ctx context.Context, ref ast.Ref) *constant {
	place, isConstant := p.constants.Get(ref)
	if !isConstant {
		return nil
	}
	if place.Load() == nil {
		if value, err := p.query(ctx, valueAt(ref.Copy()), ast.NewObject(), nil, topdown.NewVirtualCache()); err == nil {
			place.Store(&constant{value})
		}
	}
	return place.Load()
}

// ruleValues is OPA's cache of rules' values for one query, with the constants on top.
type ruleValues struct {
	topdown.VirtualCache

	constant func(ast.Ref) *constant
	// withs counts the `with` expressions being evaluated. Under one, any rule may have another value.
	withs int
}

func (r *ruleValues) Push() {
	r.withs++
	r.VirtualCache.Push()
}

func (r *ruleValues) Pop() {
	r.withs--
	r.VirtualCache.Pop()
}

func (r *ruleValues) Get(ref ast.Ref) (value *ast.Term, undefined bool) {
	if r.withs == 0 {
		if known := r.constant(ref); known != nil {
			return known.value, known.value == nil
		}
	}
	return r.VirtualCache.Get(ref)
}
