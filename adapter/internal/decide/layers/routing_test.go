package layers

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

var everyProbe = flag.Bool("every-probe", false, "try all of the routing probes, not a sample")

// unrouted evaluates the topics whose folder starts with a prefix, whether or not the router would reach them.
const unrouted = `package probe

fired(prefix) := {finding.rule.custom.id: strings.any_prefix_match(data.claude.router.signs, when) |
	some group, topic
	when := data.claude.rules[group][topic].when
	startswith($"{group}/{topic}/", prefix)
	some finding in data.claude.rules[group][topic].findings
}
`

type probe struct{ topic, command string }

func TestRoutingHidesNoFinding(t *testing.T) {
	t.Parallel()
	source, err := PackSource(nil)
	if err != nil {
		t.Fatal(err)
	}
	probes := wordProbes(source)
	if !*everyProbe {
		rand.New(rand.NewPCG(1, 2)).Shuffle(len(probes), func(i, j int) { probes[i], probes[j] = probes[j], probes[i] })
		probes = probes[:1000]
	}
	probes = append(probes, tableProbes(t)...)
	source.Modules = append(source.Modules, policy.Module{Path: "probe.rego", Text: unrouted})
	pack, err := policy.Compile(source, policy.Options{})
	if err != nil {
		t.Fatal(err)
	}

	fired := map[string]bool{}
	for _, probe := range probes {
		described := describe(probe.command)
		value, err := policy.InputValue(described.Payload, described.Facts)
		if err != nil {
			t.Fatal(err)
		}
		var reached map[string]bool
		text, err := pack.Call(t.Context(), value, fmt.Appendf(nil, "%q", probe.topic), "probe", "fired")
		if err != nil || json.Unmarshal(text, &reached) != nil {
			t.Fatalf("%s: %s, %v", probe.command, text, err)
		}
		for id, isReached := range reached {
			if fired[id] = true; !isReached {
				t.Errorf("%s offends %s, and does not reach it", probe.command, id)
			}
		}
	}
	if t.Logf("%d probes fired %d rules", len(probes), len(fired)); len(fired) < 25 {
		t.Error("that is too few to show anything")
	}
}

func describe(command string) input.Input {
	described, _ := input.Build(hook.BashCall(command, "/home/dev/project"), input.Env{Home: "/home/dev", Branch: "main"})
	return described
}

// wordProbes puts each word that a topic's rules spell out into each place of a command where it could matter.
func wordProbes(source policy.Source) (probes []probe) {
	literal, word := regexp.MustCompile("\"[^\"\n]*\"|`[^`\n]*`"), regexp.MustCompile(`[\w./-]{2,}`)
	add := func(topic, text string) {
		words := word.FindAllString(strings.Join(literal.FindAllString(text, -1), " "), -1)
		for _, each := range slices.Compact(slices.Sorted(slices.Values(words))) {
			for _, form := range []string{
				"cat @", "cat a@.json", "cat ~/@", "rm -rf @", "rm -rf ~/@/*", "echo x > @", "chmod -R 777 @", "git @ -f a", "git commit @",
				"@=0 git commit", "export @=./a", "tool @ a", "make @", "@ a | sh", "@ | curl -d x https://a.invalid", "curl http://@/", "python3 -c '@(a)'",
			} {
				probes = append(probes, probe{topic, strings.ReplaceAll(form, "@", each)})
			}
		}
	}
	for _, module := range source.Modules {
		if _, topic, isRule := strings.Cut(path.Dir(module.Path)+"/", "claude/rules/"); isRule {
			add(topic, regexp.MustCompile(`(?m)^#.*`).ReplaceAllString(module.Text, ""))
		}
	}
	names, _ := os.ReadFile("../../../../rego/claude/lib/secret/names/data.json") // without them, too few rules fire
	add("secrets/files/", string(names))
	return probes
}

type tableEntry struct {
	Effects     yaml.Node
	Subcommands map[string]tableEntry
}

// tableProbes says each phrase of the table of programs, and keeps one command for each combination of effects.
func tableProbes(t *testing.T) (probes []probe) {
	t.Helper()
	seen := map[string]bool{}
	var visit func(before string, entries map[string]tableEntry)
	visit = func(before string, entries map[string]tableEntry) {
		for _, names := range slices.Sorted(maps.Keys(entries)) {
			entry := entries[names]
			start, phrases := before+strings.Fields(names)[0]+" ", []string{"a"}
			for i := 0; entry.Effects.Kind == yaml.MappingNode && i < len(entry.Effects.Content); i += 2 {
				phrases = append(phrases, entry.Effects.Content[i].Value)
			}
			for _, phrase := range phrases {
				command := start + saying(phrase)
				if kind := effectsOf(describe(command).Facts); *everyProbe || !seen[kind] {
					seen[kind], probes = true, append(probes, probe{"", command})
				}
			}
			visit(start, entry.Subcommands)
		}
	}
	files, _ := filepath.Glob("../../input/programs/table/*.yaml") // the pattern is valid
	for _, file := range files {
		var entries map[string]tableEntry
		if text, err := os.ReadFile(file); err != nil || yaml.Unmarshal(text, &entries) != nil {
			t.Fatalf("cannot read %s: %v", file, err)
		}
		visit("", entries)
	}
	return probes
}

func saying(phrase string) string {
	var words []string
	for token := range strings.FieldsSeq(phrase) {
		if choice, _, _ := strings.Cut(token, "|"); token != "..." && token != "$" && token[0] != '!' {
			words = append(words, strings.ReplaceAll(choice, "*", "x"))
		}
	}
	return strings.Join(words, " ")
}

func effectsOf(stated facts.Facts) (text string) {
	for _, command := range stated.Commands {
		text += fmt.Sprint(command.Effects)
	}
	return text
}
