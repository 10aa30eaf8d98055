package lint

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// entryLength is the number of segments in claude.<event>.decision.
const entryLength = 3

// badResults holds what a rule would yield against the contract, through the hook's own decoder.
// Each part that only input decides is tried as every type, so a finding means that no input could do.
func (r rule) badResults() []Finding {
	if !r.inDecision() {
		return nil
	}
	event, known := r.event()
	if !known {
		return []Finding{at(r.module.Package.Location, codeName, fmt.Sprintf("no event that regohook knows is named %q", r.path[1]),
			"name the package after an event in lower case, unless the event is newer than this program").warning()}
	}
	form := decision.Package
	if len(r.module.Package.Path) <= entryLength {
		form = decision.Rule
	}

	var findings []Finding
	for _, result := range r.results() {
		for _, part := range members(result) {
			if err := decodeSomehow(event, part, form); err != nil {
				message, fix := splitFix(err.Error())
				findings = append(findings, at(r.Location, codeContract, message, cmp.Or(fix, "give a value of that type")))
			}
		}
	}
	return findings
}

// results are the values of the whole entry point, were this its only rule.
func (r rule) results() []*ast.Term {
	path, yielded := r.path[entryLength:], r.Head.Value
	if yielded == nil {
		yielded = r.Head.Key
	}
	results := r.literals(yielded)
	if len(results) == 0 {
		results = []*ast.Term{yielded}
	}
	for i := range results {
		if r.Head.Value == nil {
			results[i] = ast.ArrayTerm(results[i])
		}
		for _, key := range slices.Backward(path) {
			results[i] = ast.ObjectTerm(ast.Item(ast.StringTerm(key), results[i]))
		}
	}
	if len(path) > 0 && path[0] == "*" {
		return nil
	}
	return results
}

// members splits a decision into objects of one member each, so that each is tried on its own.
func members(result *ast.Term) []*ast.Term {
	object, ok := result.Value.(ast.Object)
	if !ok {
		return []*ast.Term{result}
	}
	var parts []*ast.Term
	object.Foreach(func(key, value *ast.Term) {
		values := []*ast.Term{value}
		switch segment(key) {
		case "*":
			return
		case "hookSpecificOutput", "decision":
			values = members(value)
		}
		for _, value := range values {
			parts = append(parts, ast.ObjectTerm(ast.Item(key, value)))
		}
	})
	return parts
}

func decodeSomehow(event hook.Event, result *ast.Term, form decision.Form) error {
	var first error
	for _, unknown := range []any{"deny", "block", "accept", event.Name, true, []any{}, map[string]any{}} {
		text, err := json.Marshal(sample(result, unknown))
		if err == nil {
			_, err = decision.Decode(event, text, form)
		}
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	return first
}

// sample is a term as JSON, with unknown in place of all that is computed.
func sample(term *ast.Term, unknown any) any {
	switch value := term.Value.(type) {
	case ast.Object:
		object := map[string]any{}
		value.Foreach(func(key, member *ast.Term) { object[segment(key)] = sample(member, unknown) })
		return object
	case *ast.Array, ast.Set:
		items := []any{}
		for _, item := range itemsOf([]*ast.Term{term}) {
			items = append(items, sample(item, unknown))
		}
		return items
	case ast.String, ast.Number, ast.Boolean, ast.Null:
		scalar, _ := ast.JSON(value) // a scalar always converts
		return scalar
	default:
		return unknown
	}
}
