package lint

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// topicLength is the number of segments in claude.rules.<group>.<topic>.
const topicLength = 4

// unrouted finds the rules, in a copy of the pack, that its router would never reach.
func unrouted(loaded *policy.Policy, modules map[string]*ast.Module) (findings []Finding) {
	if !loaded.Defines("claude", "router", "signs") {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		module := modules[name]
		keys := dataKeys(ast.NewTerm(module.Package.Path))
		if len(keys) < 2 || keys[0] != "claude" || keys[1] != "rules" {
			continue
		}
		for _, block := range module.Annotations {
			if id, _ := block.Custom["id"].(string); id != "" {
				if message, fix := routeFault(loaded, keys, id); message != "" {
					findings = append(findings, at(block.Location, codeRoute, message, fix))
				}
			}
		}
		for _, rule := range module.Rules {
			if rule.Head.Name == "findings" && len(module.Annotations) == 0 {
				findings = append(findings, at(rule.Location, codeRoute, "these findings have no METADATA", "give the rule a title, a description, and custom.id, level and remedy"))
			}
		}
	}
	return findings
}

func routeFault(loaded *policy.Policy, keys []string, id string) (message, fix string) {
	source, file := loaded.Source(), path.Join(append(slices.Clip(keys), "data.json")...)
	declared := func(name string) []any {
		value, _ := lookUp(source.Data, append(slices.Clip(keys), name))
		list, _ := value.([]any)
		return list
	}
	// An entry point may read a topic itself, as the pack does for other events.
	isRead := source.Mentions("data."+strings.Join(keys, ".")+"\n") && source.Mentions(keys[len(keys)-1]+".findings") ||
		source.Mentions("data."+strings.Join(keys, ".")+".findings")
	switch {
	case isRead:
		return "", ""
	case len(keys) != topicLength || !loaded.Defines(append(slices.Clip(keys), "findings")...):
		return "nothing reaches the rule " + id, "make it a `findings` rule in a package claude.rules.GROUP.TOPIC"
	case len(declared("when")) == 0:
		return "nothing reaches the rule " + id, fmt.Sprintf(`write {"ids": [%q], "when": ["command PROGRAM "]} in %s, or "when": [""] for every call`, id, file)
	case !slices.Contains(declared("ids"), any(id)):
		return fmt.Sprintf("%s does not list the rule %s", file, id), `add it to "ids", and see that "when" covers the calls that it objects to`
	}
	for _, start := range declared("when") {
		if text, isText := start.(string); !isText || !startsASign(source, text) {
			return fmt.Sprintf("no sign starts with %q, in %s", fmt.Sprint(start), file), "write it in lower case, in a form that claude/router gives"
		}
	}
	return "", ""
}

// startsASign catches capitals and a misspelt first word. The router's text has each first word, or it is an access.
func startsASign(source policy.Source, start string) bool {
	word, _, _ := strings.Cut(start, " ")
	source.Modules = slices.DeleteFunc(slices.Clone(source.Modules), func(module policy.Module) bool {
		return !strings.Contains(module.Text, "package claude.router")
	})
	return start == strings.ToLower(start) &&
		(slices.Contains([]string{"", "read", "list"}, word) || slices.ContainsFunc([]string{`"` + word + `"`, `"` + word + " ", `\n` + word + " "}, source.Mentions))
}
