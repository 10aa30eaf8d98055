package targets

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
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
		for i, word := range c.Reading.Rest { // heroku run takes its own flags from among the command's
			if (word == "-a" || word == "--app") && i+1 < len(c.Reading.Rest) {
				name = c.Argument(c.Reading.Rest[i+1 : i+2])
			}
		}
		name = cmp.Or(name, c.Variable("HEROKU_APP"))
	case "vercel":
		if c.Subcommand == "env" && len(c.Operands) >= 3 { // env add NAME ENVIRONMENT
			name = c.Argument(c.Operands[2:3])
		}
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
	case "convex":
		if slices.Contains(c.Words(), "deploy") && !c.Has("--preview-create", "--preview-name") {
			name = cmp.Or(name, byDefault("production"))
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
