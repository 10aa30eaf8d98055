// Package review tells a person what the settings do to the rules, and what is wrong with them.
// It asks the pack's library, so that settings are interpreted in one place.
package review

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

// Rules lists a policy's rules, at the levels that its settings give them.
func Rules(ctx context.Context, loaded *policy.Policy) ([]policy.Rule, error) {
	rules, err := loaded.Source().Rules()
	if err != nil {
		return nil, err
	}
	settings, err := loaded.Value(ctx, ast.NewObject(), "claude", "settings")
	if err != nil || settings == nil {
		return rules, err
	}
	library, err := layers.Library(settings)
	if err != nil {
		return nil, err
	}
	for i, rule := range rules {
		text, err := json.Marshal(rule)
		if err == nil {
			text, err = library.Call(ctx, ast.NewObject(), text, "claude", "lib", "level", "of")
		}
		if err == nil {
			err = json.Unmarshal(text, &rules[i].Level)
		}
		if err != nil {
			return nil, err
		}
	}
	return rules, nil
}

// Lookup looks for an id or a group among the policies' rules, and words the fix if it is not there.
func Lookup(name string, sources ...policy.Source) (fix string, known bool) {
	var names []string
	for _, source := range sources {
		if mayYield(source, name) {
			return "", true
		}
		rules, _ := source.Rules() // each has compiled
		for _, rule := range rules {
			group, _, _ := strings.Cut(rule.ID, ".")
			names = append(names, rule.ID, group)
		}
	}
	if meant, near := suggest.Nearest(name, names); near {
		return fmt.Sprintf("did you mean %q?", meant), false
	}
	return "use an id that `regohook rules` lists, or the part before its dot", slices.Contains(names, name)
}

// mayYield reports whether the text has the id as a string, or builds ids in its group. An entry such
// as {"id": "acme.deploy"} needs no METADATA.
func mayYield(source policy.Source, name string) bool {
	spellings := []string{`"id": "` + name + `"`, `"id":"` + name + `"`, `"` + name + "."}
	if group, _, dotted := strings.Cut(name, "."); dotted {
		spellings = []string{`"` + name + `"`, `"` + group + ".{", `"` + group + ".%"}
	}
	return slices.ContainsFunc(spellings, source.Mentions)
}
