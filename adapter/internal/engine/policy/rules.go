package policy

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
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
	Approval    string `json:"approval,omitempty"`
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
					ID: custom("id"), Level: cmp.Or(custom("level"), levelOf(block)), Remedy: custom("remedy"), Approval: custom("approval"),
					Title: block.Title, Description: strings.TrimSpace(block.Description),
					Layer: s.Name, Location: fmt.Sprintf("%s:%d", path, block.Location.Row),
				})
			}
		}
	}
	slices.SortFunc(rules, func(a, b Rule) int { return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Location, b.Location)) })
	return slices.CompactFunc(rules, func(a, b Rule) bool { return a.ID == b.ID }), nil
}

// levelOf is the level of a rule that adds to a decision's set, such as deny, or "".
func levelOf(block *ast.Annotations) string {
	path := block.GetTargetPath()
	if len(path) != 5 || path[3].Value != ast.String(leaf) {
		return ""
	}
	name, _ := path[4].Value.(ast.String)
	return string(name)
}

// Call applies the function at a path in data to one argument, given as JSON. The result is nil when it is undefined.
func (p *Policy) Call(ctx context.Context, input ast.Value, argument json.RawMessage, path ...string) (json.RawMessage, error) {
	value, err := ast.ValueFromReader(bytes.NewReader(argument))
	if err != nil {
		return nil, err
	}
	return p.value(ctx, ast.NewExpr([]*ast.Term{ast.NewTerm(dataRef(path...)), ast.NewTerm(value), ast.NewTerm(result)}), input, nil)
}
