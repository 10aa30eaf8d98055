// Package npm follows the scripts in package.json, as npm, pnpm, yarn, bun and the usual chaining helpers run them.
package npm

import (
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

// ownCommands are the commands of pnpm, yarn and bun that a script of the same name does not replace.
const ownCommands = "audit bin cache config create dedupe dlx exec help info init licenses link list login logout ls outdated " +
	"patch pm prune rebuild remove rm setup store uninstall unlink up update upgrade why workspaces x"

// Follow reads a call of npm, pnpm, yarn or bun.
func Follow(sh task.Shell, call task.Call) {
	words, selection := selectionOf(call)
	if len(words) == 0 && call.Program == "yarn" && !call.HasFlag("-v") {
		words = []string{"install"}
	}
	if len(words) == 0 {
		return
	}
	if names := lifecycle(call.Program, words); names != nil {
		if !call.HasFlag("--ignore-scripts") {
			for _, p := range selection.packages(sh, call.Dir) {
				p.runEach(call, names...)
			}
		}
		return
	}
	name, mayBeProgram := scriptName(call.Program, words)
	if name == "" {
		return
	}
	args := argumentsFor(call, name, words)
	packages, found := selection.packages(sh, call.Dir), false
	for _, p := range packages {
		if name == "restart" && p.scripts[name] == "" {
			p.runWithHooks(call, "stop", nil)
			found = p.runWithHooks(call, "start", nil) || found
		}
		found = p.runWithHooks(call, name, args) || found
	}
	if !found && (len(packages) == 0 || !mayBeProgram && !call.HasFlag("--if-present") || !sh.IsKnown(name)) {
		sh.Unread("the script " + name + " in package.json")
	}
}

// lifecycle returns the project's own scripts that installing or publishing runs.
func lifecycle(program string, words []string) []string {
	switch words[0] {
	case "install", "i", "ci", "add":
		if program == "npm" && len(words) > 1 {
			return nil
		}
		return []string{"preinstall", "install", "postinstall", "prepublish", "preprepare", "prepare", "postprepare"}
	case "pack":
		return []string{"prepack", "prepare", "postpack"}
	case "publish":
		return []string{"prepublishOnly", "prepack", "prepare", "postpack", "publish", "postpublish"}
	case "version":
		if len(words) > 1 {
			return []string{"preversion", "version", "postversion"}
		}
	}
	return nil
}

// scriptName returns the script that words ask for, or "". Except under npm, it may be an installed program instead.
func scriptName(program string, words []string) (name string, mayBeProgram bool) {
	first := words[0]
	switch {
	case slices.Contains([]string{"run", "run-script", "rum", "urn"}, first):
		return strings.Join(words[1:min(2, len(words))], ""), program != "npm"
	case program == "bun" && (first == "test" || first == "build"):
		return "", false
	case first == "t", first == "tst":
		return "test", false
	case slices.Contains([]string{"test", "start", "stop", "restart"}, first):
		return first, false
	case program == "npm", slices.Contains(strings.Fields(ownCommands), first):
		return "", false
	}
	return first, true
}

// argumentsFor returns what is added to the script's text. npm keeps for itself the flags before "--".
func argumentsFor(call task.Call, name string, words []string) []string {
	if call.Program == "npm" {
		return words[max(0, slices.Index(words, name))+1:]
	}
	args := call.After(name)
	if len(args) > 0 && args[0] == "--" {
		return args[1:]
	}
	return args
}

// runWithHooks runs a script between its pre and post scripts, and reports whether it exists.
func (p manifest) runWithHooks(call task.Call, name string, args []string) bool {
	if p.scripts[name] == "" {
		return false
	}
	hooks := !call.HasFlag("--ignore-scripts")
	if hooks {
		p.runEach(call, "pre"+name)
	}
	p.run(call, name, args)
	if hooks {
		p.runEach(call, "post"+name)
	}
	return true
}

func (p manifest) runEach(call task.Call, names ...string) {
	for _, name := range names {
		if p.scripts[name] != "" {
			p.run(call, name, nil)
		}
	}
}

func (p manifest) run(call task.Call, name string, args []string) {
	step := task.Step{File: p.file, Task: name, Dir: path.Dir(p.file), Text: strings.TrimSpace(p.scripts[name] + " " + task.Quote(args...))}
	if p.sh.Spend(len(p.text) / 16) {
		step.Line = task.LineOf(p.text, `"scripts"`, `"`+name+`":`)
	}
	for _, pair := range [...][2]string{{"INIT_CWD", call.Dir}, {"npm_execpath", "npm"}, {"npm_lifecycle_event", name}, {"npm_package_name", p.name}} {
		if strings.Contains(step.Text, pair[0]) {
			step.Env = append(step.Env, pair[0]+"="+pair[1])
		}
	}
	p.sh.Run(step)
}
