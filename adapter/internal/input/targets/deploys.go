package targets

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// deploy finds the environment or application of a hosting tool. aim is the argument that names it.
func (f *finder) deploy(c *ambient.Command, aim ambient.Value) facts.Target {
	name, previous := cmp.Or(aim, productionSwitch(c)), ""
	details := []string{}
	switch c.Program {
	case "fly", "flyctl":
		config := c.Flag("-c", "--config").Text
		name = cmp.Or(name, c.Variable("FLY_APP"), c.File(cmp.Or(config, "fly.toml")).Get("", "app"))
		details = append(details, "config", config)
	case "heroku":
		name = cmp.Or(name, c.Variable("HEROKU_APP"))
	case "netlify", "ntl":
		if c.Has("-p", "--prod-if-unlocked") {
			name = ambient.Value{Text: "production", Source: ambient.FromArgument}
		}
	case "ansible", "ansible-playbook":
		details = append(details, "inventory", c.Flag("-i", "--inventory").Text, "limit", c.Flag("-l", "--limit").Text)
	case "wrangler":
		if c.Has("--local") || slices.Contains([]string{"d1", "kv", "r2"}, c.Subcommand) && !c.Has("--remote") {
			return facts.Target{}
		}
		name = cmp.Or(name, c.Variable("CLOUDFLARE_ENV"))
		if name.Text == "" && (c.Subcommand == "deploy" || c.Has("--remote")) { // it then goes to the live Worker
			name = byDefault("production")
		}
	case "pulumi":
		if name = cmp.Or(name, c.Variable("PULUMI_STACK")); name.Text == "" {
			name, previous = f.selected(c, stackOf+c.Cwd, name)
		}
	case "firebase":
		file := c.Nearest(".firebaserc")
		var aliases struct{ Projects map[string]string }
		if len(file.Text) <= maxAliasBytes {
			_ = json.Unmarshal([]byte(file.Text), &aliases) // a broken file names no project
		}
		if name.Text == "" {
			name, previous = f.selected(c, firebaseProject, file.Value(aliases.Projects["default"]))
		}
		details = append(details, "project", aliases.Projects[name.Text])
	case "docker", "podman":
		name = cmp.Or(aim, c.Variable("DOCKER_HOST", "DOCKER_CONTEXT"))
		name.Text = withoutLogin(name.Text)
	}
	if name.Text == "" {
		return facts.Target{}
	}
	return named("deploy", name, append(details, "previous", previous)...)
}

const maxAliasBytes = 16 << 10

func productionSwitch(c *ambient.Command) ambient.Value {
	if !c.Has("--prod", "--production") || c.Flag("--prod", "--production").Text == "false" {
		return ambient.Value{}
	}
	return ambient.Value{Text: "production", Source: ambient.FromArgument}
}

// deployTask finds the environment of a script, task or unknown program that is called deploy, as in
// "./deploy.sh production", "npm run deploy:prod" and "make deploy ENV=prod".
func deployTask(c *ambient.Command) facts.Target {
	words := c.Words()
	isWrapper := c.Reading.RestRole == programs.Command || c.Reading.RestRole == programs.Words
	if slices.ContainsFunc(c.Effects, func(effect string) bool { return effect != "run" }) || c.Program == "git" || isWrapper || c.Has("-n") && c.Reading.Known {
		return facts.Target{}
	}
	scripts := append(c.Reading.Values(programs.Script), c.Program)
	var rest []string
	isDeploy := false
	for i, word := range append([]string{c.Program}, words...) {
		const deepestTask = 3 // as in "cap production deploy" and "npm run deploy"
		if slices.Contains(scripts, word) {
			word = strings.TrimSuffix(path.Base(word), path.Ext(word))
		}
		parts := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune(":-_", r) })
		switch key, value, assigns := strings.Cut(word, "="); {
		case i < deepestTask && slices.Contains(parts, "deploy") && !strings.ContainsAny(word, "./ ") && !isDeploy:
			isDeploy, rest = true, append(rest, slices.DeleteFunc(parts, func(part string) bool { return part == "deploy" })...)
		case assigns && slices.Contains(environmentVariables(), key):
			rest = append(rest, value)
		case i > 0 && !assigns && word != "run" && !strings.ContainsAny(word, "./ ") && !slices.Contains(scripts, words[i-1]) && len(word) <= maxWordBytes:
			rest = append(rest, word)
		}
	}
	if !isDeploy {
		return facts.Target{}
	}
	name := cmp.Or(c.Flag("--env", "--environment", "--stage", "--target", "-e"), productionSwitch(c),
		c.Argument([]string{strings.Join(rest, " ")}), c.Variable(environmentVariables()...))
	if name.Text == "" {
		return facts.Target{}
	}
	return named("deploy", name)
}

// maxWordBytes keeps a long argument, which may be a token, out of a deploy's name.
const maxWordBytes = 19

func environmentVariables() []string {
	return []string{"DEPLOY_ENV", "ENVIRONMENT", "STAGE", "ENV", "TARGET", "env"}
}
