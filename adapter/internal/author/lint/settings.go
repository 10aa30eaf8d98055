package lint

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/author/folder"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

// problem is a fault in the settings, at a path of keys below them.
type problem struct {
	keys         []string
	message, fix string
	// unknown is the setting or rule id that the library does not know, if that is the fault.
	unknown string
}

func policySettings(ctx context.Context, opened folder.Folder, loaded *policy.Policy, now time.Time) []Finding {
	var findings []Finding
	for _, found := range settingsProblems(ctx, loaded, now) {
		file, line, keys, deepest := opened.Dir, 1, append(settingsPath(), found.keys...), 0
		for _, name := range opened.Files {
			folders := strings.Split(name, "/")
			folders = folders[:len(folders)-1]
			if !isBundleData(path.Base(name)) || len(folders) > len(keys) || !slices.Equal(folders, keys[:len(folders)]) {
				continue
			}
			if row, depth := lineOf(opened.Path(name), keys[len(folders):]); len(folders)+depth > deepest {
				file, line, deepest = opened.Path(name), row, len(folders)+depth
			}
		}
		findings = append(findings, inFile(file, line, codeSettings, found.message, found.fix))
	}
	return findings
}

// settingsProblems asks the library, where the policy has it, so that settings are judged in one place.
func settingsProblems(ctx context.Context, loaded *policy.Policy, now time.Time) []problem {
	settings, given := lookUp(loaded.Source().Data, settingsPath())
	if !given {
		return nil
	}
	var messages []string
	text, err := loaded.Value(ctx, ast.NewObject(), "claude", "lib", "settings", "problems", "messages")
	if err == nil && text != nil {
		err = json.Unmarshal(text, &messages)
	}
	if err != nil {
		return []problem{{message: err.Error(), fix: "correct the settings"}}
	}
	problems := expired(settings, now)
	// The pack warns of a name that it does not know on every call. Without it, a policy may have its own.
	hasPack := loaded.Defines("claude", "rules", "settings")
	for _, message := range messages {
		if found := newProblem(message, loaded.Source()); hasPack || found.unknown == "" || !usesWord(loaded.Source(), found.unknown) {
			problems = append(problems, found)
		}
	}
	return problems
}

func usesWord(source policy.Source, word string) bool {
	whole := regexp.MustCompile(`\b` + regexp.QuoteMeta(word) + `\b`)
	return slices.ContainsFunc(source.Modules, func(module policy.Module) bool { return whole.MatchString(module.Text) })
}

// newProblem reads a message of the library, which starts with a place such as "rules.git.x:" or "exceptions[0]:".
func newProblem(message string, source policy.Source) problem {
	found := problem{message: "settings: " + message, fix: "correct the setting, or remove it"}
	place := regexp.MustCompile(`^([^.\[:]+)(?:\.([^:]+)|\[(\d+)\])?:`).FindStringSubmatch(message)
	if place == nil {
		return found
	}
	found.keys = slices.DeleteFunc(place[1:], func(key string) bool { return key == "" })
	if strings.HasSuffix(message, "unknown setting") {
		found.unknown = found.keys[0]
		found.fix = suggest.Hint(found.unknown, settingNames(source))
	}
	if strings.HasSuffix(message, "no such rule or group") {
		found.fix = "use an id that `regohook rules` lists, or the part before its dot"
		named, _ := lookUp(source.Data, slices.Concat(settingsPath(), found.keys[:1]))
		found.unknown = found.keys[len(found.keys)-1]
		if index, err := strconv.Atoi(found.unknown); err == nil {
			found.unknown = exceptionField(named, index, "rule")
		}
		if meant, near := suggest.Nearest(found.unknown, ruleIDs(source)); near {
			found.fix = fmt.Sprintf("did you mean %q?", meant)
		}
	}
	return found
}

func ruleIDs(source policy.Source) (ids []string) {
	rules, _ := source.Rules() // the policy has compiled
	for _, rule := range rules {
		ids = append(ids, rule.ID)
	}
	return ids
}

func settingNames(source policy.Source) []string {
	return append(knownToLibrary(source, "lists"), "rules", "exceptions")
}

func knownToLibrary(source policy.Source, name string) []string {
	value, _ := lookUp(source.Data, []string{"claude", "lib", "settings", "known", name})
	list, _ := value.([]any)
	var names []string
	for _, item := range list {
		names = append(names, fmt.Sprint(item))
	}
	return names
}

func exceptionField(exceptions any, index int, name string) string {
	list, _ := exceptions.([]any)
	if index >= len(list) {
		return ""
	}
	value, _ := lookUp(list[index], []string{name})
	text, _ := value.(string)
	return text
}

func expired(settings any, now time.Time) []problem {
	exceptions, _ := lookUp(settings, []string{"exceptions"})
	list, _ := exceptions.([]any)
	var problems []problem
	for i := range list {
		day, _, _ := strings.Cut(exceptionField(list, i, "expires"), "T")
		if end, err := time.Parse(time.DateOnly, day); err == nil && !now.Before(end) {
			problems = append(problems, problem{
				keys:    []string{"exceptions", strconv.Itoa(i)},
				message: fmt.Sprintf("settings: the exception for %s expired on %s", exceptionField(list, i, "rule"), day),
				fix:     "remove it, or set a later date",
			})
		}
	}
	return problems
}

// lineOf follows keys into a YAML or JSON file as far as they go, and says how far that was.
func lineOf(file string, keys []string) (line, depth int) {
	var document yaml.Node
	if text, err := os.ReadFile(file); err != nil || yaml.Unmarshal(text, &document) != nil || len(document.Content) == 0 {
		return 1, 0
	}
	node := document.Content[0]
	for line = node.Line; depth < len(keys); depth++ {
		children := map[string][2]*yaml.Node{}
		for i, child := range node.Content {
			if node.Kind == yaml.SequenceNode {
				children[strconv.Itoa(i)] = [2]*yaml.Node{child, child}
			} else if i%2 == 1 {
				children[node.Content[i-1].Value] = [2]*yaml.Node{node.Content[i-1], child}
			}
		}
		member, ok := children[keys[depth]]
		if !ok {
			break
		}
		line, node = member[0].Line, member[1]
	}
	return line, depth
}
