package review

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

// Problem is a fault in the settings, at a path of keys below them.
type Problem struct {
	Keys         []string
	Message, Fix string
}

type exception struct{ Rule, Expires string }

// inspection is the work on one policy's settings.
type inspection struct {
	loaded *policy.Policy
	// hasLibrary is true when the policy has its own copy of the pack's library.
	hasLibrary bool
	others     []policy.Source
	pack       policy.Source
	exceptions []exception
}

// Problems checks a policy's settings. The others are the policies that the same settings may govern.
func Problems(ctx context.Context, loaded *policy.Policy, now time.Time, others ...policy.Source) []Problem {
	in := inspection{loaded: loaded, hasLibrary: loaded.Defines("claude", "lib", "settings", "problems"), others: others}
	messages, err := in.messages(ctx)
	if err != nil {
		return []Problem{{Message: err.Error(), Fix: "correct the settings"}}
	}
	problems := in.expired(now)
	for _, message := range messages {
		if problem, isReal := in.problem(message); isReal {
			problems = append(problems, problem)
		}
	}
	return problems
}

// Keys lists the settings that a policy's copy of the library knows.
func Keys(source policy.Source) []string {
	var data struct {
		Claude struct {
			Lib struct {
				Settings struct {
					Known struct{ Lists, Others []string }
				}
			}
		}
	}
	text, _ := json.Marshal(source.Data) // it was read from JSON
	_ = json.Unmarshal(text, &data)      // data of another shape knows no settings
	known := data.Claude.Lib.Settings.Known
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(known.Lists, known.Others, []string{"exceptions", "rules"}))))
}

func (in *inspection) messages(ctx context.Context) (messages []string, err error) {
	settings, err := in.loaded.Value(ctx, ast.NewObject(), "claude", "settings")
	if err != nil || settings == nil {
		return nil, err
	}
	var given struct{ Exceptions []exception }
	_ = json.Unmarshal(settings, &given) // the library reports what has the wrong type
	in.exceptions = given.Exceptions
	if in.pack, err = layers.PackSource(nil); err != nil {
		return nil, err
	}
	library := in.loaded
	if !in.hasLibrary {
		if library, err = layers.Library(settings); err != nil {
			return nil, err
		}
	}
	text, err := library.Value(ctx, ast.NewObject(), "claude", "lib", "settings", "problems", "messages")
	if err == nil && text != nil {
		err = json.Unmarshal(text, &messages)
	}
	return messages, err
}

// problem reads a message of the library, which starts with a place such as "rules.git.x:" or "exceptions[0]:".
// The library knows the pack alone, so a key or an id that another policy knows is no real problem.
func (in *inspection) problem(message string) (problem Problem, isReal bool) {
	problem = Problem{Message: "settings: " + message, Fix: "correct the setting, or remove it"}
	place := regexp.MustCompile(`^([^.\[:]+)(?:\.([^:]+)|\[(\d+)\])?:`).FindStringSubmatch(message)
	if place == nil {
		return problem, in.hasLibrary
	}
	key, name, own := place[1], place[2], in.loaded.Source()
	problem.Keys = slices.DeleteFunc(place[1:], func(key string) bool { return key == "" })

	switch {
	case strings.HasSuffix(message, "no such rule or group"):
		if index, err := strconv.Atoi(problem.Keys[len(problem.Keys)-1]); name == "" && err == nil && index < len(in.exceptions) {
			name = in.exceptions[index].Rule
		}
		var known bool
		problem.Fix, known = Lookup(name, slices.Concat(in.others, []policy.Source{own, in.pack})...)
		return problem, !known
	case strings.HasSuffix(message, "unknown setting"):
		problem.Fix = suggest.Hint(key, Keys(in.pack))
		readers := in.others
		// The pack warns of such a key on every call. Without the pack, a policy may have keys of its own.
		if !in.loaded.Defines("claude", "rules", "settings") {
			readers = append(slices.Clip(readers), own)
		}
		_, near := suggest.Nearest(key, Keys(in.pack))
		return problem, (in.hasLibrary || near) && !slices.ContainsFunc(readers, func(reader policy.Source) bool { return usesWord(reader, key) })
	default:
		return problem, in.hasLibrary || !own.Mentions("settings."+key)
	}
}

func usesWord(source policy.Source, word string) bool {
	whole := regexp.MustCompile(`\b` + regexp.QuoteMeta(word) + `\b`)
	return slices.ContainsFunc(source.Modules, func(module policy.Module) bool { return whole.MatchString(module.Text) })
}

func (in *inspection) expired(now time.Time) (problems []Problem) {
	for i, exception := range in.exceptions {
		for _, layout := range []string{time.DateOnly, time.RFC3339, "2006-01-02T15:04Z07:00"} {
			if end, err := time.Parse(layout, exception.Expires); err == nil && !now.Before(end) {
				problems = append(problems, Problem{
					Keys:    []string{"exceptions", strconv.Itoa(i)},
					Message: fmt.Sprintf("settings: the exception for %s expired on %s", exception.Rule, end.Format(time.DateOnly)),
					Fix:     "remove it, or set a later date",
				})
			}
		}
	}
	return problems
}
