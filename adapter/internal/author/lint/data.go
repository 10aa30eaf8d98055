package lint

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/author/folder"
	"github.com/regohook/regohook/adapter/internal/decide/review"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

func settingsPath() []string { return []string{"claude", "settings"} }

// mayBeAbsent holds for the settings, and for the pack's rules, which a minimal repository's library asks about.
func mayBeAbsent(keys []string) bool {
	return slices.Equal(keys, []string{"claude", "rules"}) || len(keys) > 1 && slices.Equal(keys[:2], settingsPath())
}

// dataPaths finds references to data that nothing defines, or only a file that a bundle leaves out.
func dataPaths(opened folder.Folder, compiler *ast.Compiler) []Finding {
	// The tests report a file that stock OPA cannot load.
	strays := map[string]map[string]any{}
	for _, name := range opened.Files {
		if folder.IsData(name) && !policy.ForTests(name) && !isBundleData(name) {
			strays[name], _ = opened.StockData(func(other string) bool { return other == name })
		}
	}

	var findings []Finding
	for _, module := range compiler.Modules {
		for _, rule := range module.Rules {
			ast.WalkTerms(rule, func(term *ast.Term) bool {
				if keys := dataKeys(term); len(keys) > 0 && term.Location != nil {
					findings = slices.Concat(findings,
						strayReads(opened, strays, keys), undefinedPath(opened.Source, compiler.RuleTree, keys, term.Location, strays))
				}
				return false
			})
		}
	}
	return findings
}

func isBundleData(name string) bool {
	return slices.Contains([]string{"data.json", "data.yaml", "data.yml"}, path.Base(name))
}

// dataKeys is the literal start of a reference into data.
func dataKeys(term *ast.Term) []string {
	ref, ok := term.Value.(ast.Ref)
	if !ok || !ref.HasPrefix(ast.DefaultRootRef) {
		return nil
	}
	var keys []string
	for _, key := range ref.StringPrefix()[1:] {
		keys = append(keys, segment(key))
	}
	return keys
}

func lookUp(document any, keys []string) (any, bool) {
	for _, key := range keys {
		object, _ := document.(map[string]any)
		member, ok := object[key]
		if !ok {
			return nil, false
		}
		document = member
	}
	return document, true
}

func strayReads(opened folder.Folder, strays map[string]map[string]any, keys []string) []Finding {
	var findings []Finding
	for name, data := range strays {
		if _, supplies := lookUp(data, keys); supplies {
			findings = append(findings, strayData(opened, name))
		}
	}
	return findings
}

func undefinedPath(source policy.Source, rules *ast.TreeNode, keys []string, location *ast.Location, strays map[string]map[string]any) []Finding {
	for _, data := range strays {
		if _, supplies := lookUp(data, keys); supplies {
			return nil
		}
	}
	depth, siblings := firstMissing(source.Data, rules.Child(ast.DefaultRootDocument.Value), keys)
	if depth == len(keys) {
		return nil
	}
	if depth <= 1 && keys[0] == "claude" {
		siblings = append(siblings, "settings")
	}
	if slices.Equal(keys[:depth], settingsPath()) {
		siblings = append(siblings, review.Keys(source)...)
	}
	message := fmt.Sprintf("nothing defines data.%s", strings.Join(keys[:depth+1], "."))
	if meant, near := suggest.Nearest(keys[depth], siblings); near {
		return []Finding{at(location, codeDataPath, message, fmt.Sprintf("did you mean %q?", meant))}
	}
	// Another bundle may own what lies outside the roots.
	if mayBeAbsent(keys) || !withinRoots(source, keys) {
		return nil
	}
	return []Finding{at(location, codeDataPath, message+", so the expression is never true", "correct the path, or add the rule or the data.json")}
}

// firstMissing is the index of the first key that neither a rule nor data has, and the names that stand in its place.
func firstMissing(data any, rules *ast.TreeNode, keys []string) (int, []string) {
	for depth, key := range keys {
		object, _ := data.(map[string]any)
		names := slices.Collect(maps.Keys(object))
		if rules != nil {
			if len(rules.Values) > 0 {
				break
			}
			for _, child := range rules.Sorted {
				names = append(names, strings.Trim(child.String(), `"`))
			}
			rules = rules.Child(ast.String(key))
		}
		if data = object[key]; !slices.Contains(names, key) {
			slices.Sort(names)
			return depth, names
		}
	}
	return len(keys), nil
}

func withinRoots(source policy.Source, keys []string) bool {
	roots := source.Manifest.Roots
	return roots == nil || slices.ContainsFunc(*roots, func(root string) bool {
		return root == "" || strings.HasPrefix(strings.Join(keys, "/")+"/", root+"/")
	})
}
