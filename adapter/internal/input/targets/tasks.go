package targets

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// task finds the target of a script, task or unlisted program that is named for a deploy or a
// migration: "./deploy.sh production", "npm run deploy:prod", "make deploy ENV=prod", "node seed.js".
func task(c *ambient.Command) facts.Target {
	isWrapper := c.Reading.RestRole == programs.Command || c.Reading.RestRole == programs.Words
	if slices.ContainsFunc(c.Effects, func(effect string) bool { return effect != "run" }) || isWrapper || c.Has("-n") && c.Reading.Known {
		return facts.Target{}
	}
	names, rest := taskWords(c)
	says := func(words ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(words, name) })
	}
	environment := cmp.Or(c.Flag("--env", "--environment", "--stage", "--target"), productionSwitch(c))
	switch {
	case says("status", "check", "create", "generate", "new", "make", "list", "plan", "logs", "lint", "build"):
	case says("migrate", "seed", "backfill"):
		return application(c, cmp.Or(environment, c.Argument([]string{strings.Join(rest, " ")})), false)
	case says("deploy"):
		if name := cmp.Or(environment, c.Argument([]string{strings.Join(rest, " ")}), c.Variable(environmentVariables()...)); name.Text != "" {
			return named("deploy", name)
		}
	}
	return facts.Target{}
}

// taskWords returns the words of a task's name, and of all its words those that may name an environment.
func taskWords(c *ambient.Command) (names, rest []string) {
	const (
		deepestTask = 3 // as in "cap production deploy" and "npm run deploy"
		// longestWord keeps an argument that may be a token out of the facts.
		longestWord = 19
	)
	scripts := append(c.Reading.Values(programs.Script), c.Program)
	for i, word := range append([]string{c.Program}, c.Words()...) {
		if slices.Contains(scripts, word) {
			word = strings.TrimSuffix(path.Base(word), path.Ext(word))
		}
		parts := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune(":-_", r) })
		isTask := slices.ContainsFunc(parts, func(part string) bool {
			return slices.Contains([]string{"deploy", "migrate", "seed", "backfill"}, part)
		})
		switch key, value, assigns := strings.Cut(word, "="); {
		case assigns && slices.Contains(environmentVariables(), key):
			rest = append(rest, value)
		case assigns || word == "run" || strings.ContainsAny(word, "./ ") || i == 0 && !isTask:
		case i < deepestTask && isTask:
			names = append(names, parts...)
			rest = append(rest, slices.DeleteFunc(parts, func(part string) bool {
				return slices.Contains([]string{"deploy", "migrate", "seed", "backfill", "db", "to"}, part)
			})...)
		case len(word) <= longestWord:
			if rest = append(rest, word); i < deepestTask && len(names) > 0 {
				names = append(names, word)
			}
		}
	}
	return names, rest
}

func environmentVariables() []string {
	return []string{"DEPLOY_ENV", "ENVIRONMENT", "STAGE", "ENV", "TARGET", "env"}
}
