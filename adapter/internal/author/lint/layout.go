package lint

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/author/folder"
	"github.com/regohook/regohook/adapter/internal/author/scaffold"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/version"
)

// layout finds files that the tests, a bundle and the hook would each see differently.
func layout(opened folder.Folder, modules map[string]*ast.Module) []Finding {
	tests, err := opened.TestModules()
	findings := fromError(err, opened.Dir, codeLoad, "make the file readable")
	testModules, err := policy.Source{Modules: tests}.Parse()
	findings = append(findings, fromError(err, opened.Dir, codeSyntax, "")...)

	all := maps.Clone(testModules)
	maps.Copy(all, modules)
	maps.DeleteFunc(all, func(_ string, module *ast.Module) bool { return module == nil })
	hasTests := slices.ContainsFunc(opened.Files, folder.IsCaseFile)
	for name, module := range all {
		hasTests = hasTests || slices.ContainsFunc(module.Rules, isTest)
		findings = append(findings, misplacedModule(opened.Source, module, testModules[name] != nil)...)
	}
	if !hasTests && len(opened.Files) > 0 {
		findings = append(findings, inFile(opened.Dir, 1, codeNoTests, "the policy has no test, and stock `opa test` passes when it finds none",
			"add a *_test.rego or *_test.yaml file, and give `opa test` the flag --fail-on-empty").warning())
	}
	return append(findings, strayFiles(opened)...)
}

func oldCopies(opened folder.Folder) []Finding {
	lock, copiedBy, old := scaffold.Outdated(opened.Dir)
	if !old {
		return nil
	}
	return []Finding{inFile(opened.Path(lock), 1, codeOldPack,
		fmt.Sprintf("the copy of the pack and its library is from %s, and differs from this program's (%s)", copiedBy, version.Own()),
		"run `regohook init --update` on the folder; with --dry-run it only shows what would change").warning()}
}

func isTest(rule *ast.Rule) bool { return strings.HasPrefix(rule.Head.Ref().String(), "test_") }

func misplacedModule(source policy.Source, module *ast.Module, forTests bool) []Finding {
	keys, where := dataKeys(ast.NewTerm(module.Package.Path)), module.Package.Location
	if !withinRoots(source, keys) {
		return []Finding{at(where, codeStrayFile, fmt.Sprintf("%v is outside the roots in .manifest, so OPA refuses the bundle", module.Package),
			fmt.Sprintf("add %q to the roots, or rename the package", keys[0]))}
	}
	var findings []Finding
	for _, each := range module.Rules {
		written := newRule(module, each, each)
		if forTests && written.inDecision() && slices.Contains([]string{"deny", "ask", "defer", "decision"}, written.path[len(written.path)-1]) {
			findings = append(findings, at(each.Location, codeStrayFile, "the tests see this rule, but the hook never loads a test file",
				"move it to a file whose name does not end in _test.rego"))
		}
	}
	return findings
}

func strayFiles(opened folder.Folder) []Finding {
	var findings []Finding
	for _, name := range opened.Files {
		isData, segments := folder.IsData(name), strings.Split(name, "/")
		switch stem := strings.TrimSuffix(path.Base(name), path.Ext(name)); {
		case folder.IsCaseFile(name) && len(segments) > entryLength && segments[0] == "claude" && segments[2] == "decision":
			findings = append(findings, inFile(opened.Path(name), 1, codeStrayFile,
				"stock `opa test` would load these cases as members of the decision", "move the file to tests/"))
		case policy.ForTests(name) || isBundleData(name):
		case isData && (segments[0] == "claude" || stem == "settings"):
			findings = append(findings, strayData(opened, name))
		}
	}
	for _, pattern := range []string{".*.rego", ".*/*.rego"} {
		hidden, _ := filepath.Glob(opened.Path(pattern))
		for _, name := range hidden {
			findings = append(findings, inFile(filepath.ToSlash(name), 1, codeStrayFile,
				"stock `opa test` loads this file, but the hook skips hidden ones", "rename it, or its folder, without the dot"))
		}
	}
	return findings
}

func strayData(opened folder.Folder, name string) Finding {
	fix := "rename it to data" + path.Ext(name)
	if strings.HasPrefix(path.Base(name), "settings.") {
		fix = "put the settings in claude/settings/data" + path.Ext(name)
	}
	return inFile(opened.Path(name), 1, codeStrayFile, "stock `opa test` loads this file as data, but a bundle leaves it out", fix)
}
