package lint

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// withoutOthers drops what only holds for regohook's input, data and built-ins from the rules that
// are written for another OPA: those outside data.claude that nothing here can reach.
func withoutOthers(findings []Finding, loaded *policy.Policy, modules map[string]*ast.Module) []Finding {
	unreached := map[string][]int{}
	for _, module := range loaded.Reached() {
		unreached[module.Path] = module.Unreached
	}
	ours := ast.MustParseRef("data.claude")
	return slices.DeleteFunc(findings, func(finding Finding) bool {
		module := modules[finding.File]
		if module == nil || module.Package.Path.HasPrefix(ours) ||
			!slices.Contains([]string{codeType, codeAbsentField, codeName, codeDataPath}, finding.Code) {
			return false
		}
		for _, rule := range slices.Backward(module.Rules) {
			if rule.Location.Row <= finding.Line {
				return slices.Contains(unreached[finding.File], rule.Location.Offset)
			}
		}
		return false
	})
}
