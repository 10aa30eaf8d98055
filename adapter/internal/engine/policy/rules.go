package policy

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Rule is what a rule's METADATA says of it.
type Rule struct {
	ID          string `json:"id"`
	Level       string `json:"level"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Remedy      string `json:"remedy"`
	Layer       string `json:"layer"`
	Location    string `json:"location"`
}

// Rules lists, by id, the rules whose METADATA has a custom.id.
func (s Source) Rules() ([]Rule, error) {
	modules, err := s.Parse()
	if err != nil {
		return nil, err
	}
	var rules []Rule
	for path, module := range modules {
		for _, block := range module.Annotations {
			custom := func(key string) string {
				text, _ := block.Custom[key].(string)
				return strings.TrimSpace(text)
			}
			if custom("id") != "" {
				rules = append(rules, Rule{
					ID: custom("id"), Level: custom("level"), Remedy: custom("remedy"),
					Title: block.Title, Description: strings.TrimSpace(block.Description),
					Layer: s.Name, Location: fmt.Sprintf("%s:%d", path, block.Location.Row),
				})
			}
		}
	}
	slices.SortFunc(rules, func(a, b Rule) int { return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Location, b.Location)) })
	return slices.CompactFunc(rules, func(a, b Rule) bool { return a.ID == b.ID }), nil
}

// RulesInForce is the source's Rules, at the levels that the policy's settings give them.
// It asks the pack's library, where the policy has it, so that levels are worked out in one place.
func (p *Policy) RulesInForce(ctx context.Context) ([]Rule, error) {
	rules, err := p.source.Rules()
	levelOf := []string{root, "lib", "level", "of"}
	if err != nil || !p.Defines(levelOf...) {
		return rules, err
	}
	for i, rule := range rules {
		argument := ast.ObjectTerm(
			ast.Item(ast.StringTerm("id"), ast.StringTerm(rule.ID)), ast.Item(ast.StringTerm("level"), ast.StringTerm(rule.Level)))
		call := ast.NewExpr([]*ast.Term{ast.NewTerm(dataRef(levelOf...)), argument, ast.NewTerm(result)})
		level, err := p.run(ctx, call, ast.NewObject(), nil)
		if err != nil {
			return nil, p.wrap(err)
		}
		if level != nil {
			rules[i].Level = strings.Trim(level.String(), `"`)
		}
	}
	return rules, nil
}
