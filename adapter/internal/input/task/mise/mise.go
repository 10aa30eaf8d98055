// Package mise follows the tasks of mise, in its TOML file or as scripts in its folders.
package mise

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

var (
	// fileNames are in the order in which they outrank each other.
	fileNames = [...]string{
		"mise.local.toml", ".mise.local.toml", "mise.toml", ".mise.toml", "mise/config.toml", ".mise/config.toml",
		".config/mise.toml", ".config/mise/config.toml",
	}
	scriptDirs = [...]string{"mise-tasks", ".mise-tasks", "mise/tasks", ".mise/tasks", ".config/mise/tasks"}
)

// ownCommands are the common commands of mise itself. Any other first word may be a task.
const ownCommands = "activate cache completion config current deactivate doctor env exec generate help i install latest link list ls " +
	"ls-remote outdated plugins prune registry reshim search self-update set settings shell tasks tool trust u uninstall unset " +
	"unuse up upgrade use version where which x"

// project is the nearest folder that mise is set up for.
type project struct {
	task.Shell
	dir     string
	configs []config
	done    map[string]bool
	depth   int
}

// Follow reads a call of mise.
func Follow(sh task.Shell, call task.Call) {
	words := call.Words()
	if len(words) > 1 && words[0] == "tasks" && words[1] == "run" {
		words = words[1:]
	}
	switch {
	case len(words) == 0, slices.Contains(strings.Fields(ownCommands), words[0]), call.HasFlag("-n", "--dry-run"):
		return
	case slices.Contains([]string{"run", "r", "watch", "w"}, words[0]):
		words = words[1:]
	}
	if len(words) == 0 {
		words = []string{"default"}
	}
	p := open(sh, call.Dir)
	for line := range strings.SplitSeq(words[0]+" "+task.Quote(call.After(words[0])...), " ::: ") {
		p.follow(line)
	}
}

func open(sh task.Shell, dir string) *project {
	p, names := &project{Shell: sh, dir: dir, done: map[string]bool{}}, slices.Concat(fileNames[:], scriptDirs[:])
	for task.First(sh, p.dir, names...) == "" && path.Dir(p.dir) != p.dir {
		p.dir = path.Dir(p.dir)
	}
	for _, name := range fileNames {
		if file := task.First(sh, p.dir, name); file != "" {
			p.configs = append(p.configs, readConfig(sh, file))
		}
	}
	return p
}

// follow runs the tasks that the first word of line matches. The rest is their arguments, already quoted.
func (p *project) follow(line string) {
	if p.done[line] || !p.Spend(256) {
		return
	}
	p.done[line] = true
	pattern, args, _ := strings.Cut(line, " ")
	pattern, args = strings.Trim(pattern, "'"), strings.TrimPrefix(args, "-- ")
	if p.depth++; p.depth > task.MaxDepth || !p.followConfigured(pattern, args) && !p.followScript(pattern, args) {
		p.Unread("the task " + pattern)
	}
	p.depth--
}

func (p *project) followConfigured(pattern, args string) (found bool) {
	for _, c := range p.configs {
		p.Spend(64 * len(c.Tasks))
		for _, name := range slices.Sorted(maps.Keys(c.Tasks)) {
			if t := c.Tasks[name]; task.Matches(pattern, name) || slices.Contains(t.Alias, pattern) {
				p.run(c, name, t, args)
				found = true
			}
		}
		if found {
			break
		}
	}
	return found
}

func (p *project) followScript(name, args string) bool {
	for _, dir := range scriptDirs {
		relative := dir + "/" + strings.ReplaceAll(name, ":", "/")
		if file := task.First(p, p.dir, relative, relative+".sh"); file != "" {
			if text, _ := p.ReadFile(file); strings.Contains(text, "MISE depends") || strings.Contains(text, "mise depends") {
				p.Unread("the tasks that " + name + " depends on")
			}
			p.Run(task.Step{File: file, Line: 1, Task: name, Dir: p.dir, Text: task.Quote(file) + " " + args})
			return true
		}
	}
	return false
}

func (p *project) run(c config, name string, t entry, args string) {
	for _, needed := range t.Depends {
		p.follow(needed)
	}
	step := task.Step{File: c.file, Task: name, Dir: task.Join(p.dir, p.fill(t.Dir))}
	for _, env := range [...]map[string]texts{c.Env, t.Env} {
		for _, variable := range slices.Sorted(maps.Keys(env)) {
			if len(env[variable]) == 1 && variable != "_" {
				step.Env = append(step.Env, variable+"="+p.fill(env[variable][0]))
			}
		}
	}
	lines := t.Run
	if t.File != "" {
		lines = []string{task.Quote(task.Join(p.dir, t.File))}
	}
	for i, line := range lines {
		line = strings.TrimSpace(line)
		start, _, _ := strings.Cut(line, "\n")
		p.Spend(len(c.text) / 16)
		step.Line, step.Text = task.LineOf(c.text, "tasks", name, start), p.fill(line)
		if i == len(lines)-1 && !strings.Contains(line, "\n") {
			step.Text += " " + args
		}
		p.Run(step)
	}
	for _, later := range t.DependsPost {
		p.follow(later)
	}
}

// fill works out the templates that name a variable or the project's folder.
func (p *project) fill(text string) string {
	if strings.Contains(text, "{%") {
		p.Unread("the logic of a template")
	}
	return task.Interpolate(p, text, func(expression string) string {
		kind, name, _ := strings.Cut(expression, ".")
		for _, c := range p.configs {
			if values := map[string]texts{"vars": c.Vars[name], "env": c.Env[name]}[kind]; len(values) == 1 && !strings.Contains(values[0], "{{") {
				return values[0]
			}
		}
		value := ""
		switch kind {
		case "env":
			value, _ = p.Getenv(name)
		case "config_root", "cwd":
			value = p.dir
		}
		return cmp.Or(value, p.Unknown("{{"+expression+"}}"))
	})
}
