package trace

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Account says what became of the rules that had no part in a decision.
type Account struct {
	// Stopped are the rules that were tried and did not hold.
	Stopped []Rule `json:"stopped"`
	// Dropped are the ids of rules that held, but are not in the decision.
	Dropped []string `json:"dropped"`
	// Unreached are the ids of rules that evaluation never came to.
	Unreached []string `json:"unreached"`
}

// Account sorts the modules' rules by what became of them. Fired lists the ids in the decision.
func (t *Tracer) Account(modules []*ast.Module, fired []string) Account {
	ids := map[string]string{}
	for _, module := range modules {
		for _, rule := range module.Rules {
			if id := idOf(rule); id != "" {
				ids[Where(rule.Location)] = id
			}
		}
	}

	account := Account{Dropped: []string{}, Unreached: []string{}}
	tried := slices.Clone(fired)
	account.Stopped = t.Rules(func(rule *ast.Rule, held bool) bool {
		id := ids[Where(rule.Location)]
		if held && id != "" && !slices.Contains(fired, id) {
			account.Dropped = append(account.Dropped, id)
		}
		tried = append(tried, id)
		return !held && (id != "" || decides(rule)) && (id == "" || !slices.Contains(fired, id))
	})
	for i, rule := range account.Stopped {
		account.Stopped[i].ID = ids[rule.Location]
	}
	for _, id := range ids {
		if !slices.Contains(tried, id) {
			account.Unreached = append(account.Unreached, id)
		}
	}
	slices.Sort(account.Dropped)
	slices.Sort(account.Unreached)
	account.Dropped, account.Unreached = slices.Compact(account.Dropped), slices.Compact(account.Unreached)
	return account
}

// idOf is the custom.id of a rule's METADATA, or else the id that its head spells out.
func idOf(rule *ast.Rule) string {
	for _, block := range rule.Annotations {
		if id, ok := block.Custom["id"].(string); ok {
			return id
		}
	}
	if rule.Head.Key == nil {
		return ""
	}
	if term := rule.Head.Key.Get(ast.StringTerm("id")); term != nil {
		id, _ := term.Value.(ast.String)
		return string(id)
	}
	return ""
}

// decides leaves out helpers, which appear under the rules that use them, and the pack's own
// entry points, which only pass findings on.
func decides(rule *ast.Rule) bool {
	name := rule.Head.Ref()[0].String()
	if len(rule.Head.Args) > 0 || strings.HasPrefix(name, "_") || strings.HasSuffix(rule.Location.File, "/decision/pack.rego") {
		return false
	}
	inDecision := slices.ContainsFunc(rule.Module.Package.Path.Extend(rule.Head.Ref()), ast.StringTerm("decision").Equal)
	return inDecision || slices.Contains([]string{"deny", "defer", "ask", "allow", "warn"}, name)
}
