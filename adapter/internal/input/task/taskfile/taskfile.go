// Package taskfile follows the tasks of a Taskfile.yml, as Task runs them.
package taskfile

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

var fileNames = [...]string{
	"Taskfile.yml", "taskfile.yml", "Taskfile.yaml", "taskfile.yaml",
	"Taskfile.dist.yml", "taskfile.dist.yml", "Taskfile.dist.yaml", "taskfile.dist.yaml",
}

// run is one call of task.
type run struct {
	task.Shell
	root  *file
	depth int
}

// file is a Taskfile, with the variables and the environment that its tasks start from.
type file struct {
	top *yaml.Node
	scope
}

// Follow reads a call of task.
func Follow(sh task.Shell, call task.Call) {
	if call.HasFlag("-l", "-a", "--list", "--list-all", "-n", "--dry", "--summary", "-i", "--init") {
		return
	}
	name := task.Nearest(sh, call.Dir, fileNames[:]...)
	for _, given := range call.Option("-t", "--taskfile") {
		name = task.Join(call.Dir, given)
	}
	if name == "" || call.HasFlag("-g", "--global") {
		sh.Unread("Taskfile.yml")
		return
	}
	passed, words := call.After("--"), call.Words()
	outer := scope{Shell: sh, given: map[string]string{}, variables: map[string]string{
		"CLI_ARGS": task.Quote(passed...), "ROOT_DIR": path.Dir(name), "USER_WORKING_DIR": call.Dir, "TASK_EXE": "task", "exeExt": "",
	}}
	var names []string
	for _, word := range words[:max(0, len(words)-len(passed))] {
		if variable, value, assigns := strings.Cut(word, "="); assigns {
			outer.given[variable] = value
		} else {
			names = append(names, word)
		}
	}
	if len(names) == 0 {
		names = []string{"default"}
	}
	r := &run{Shell: sh}
	r.root = r.open(name, path.Dir(name), outer)
	for _, name := range names {
		r.follow(r.root, name, nil)
	}
}

func (r *run) open(name, dir string, outer scope) *file {
	name = cmp.Or(task.First(r, name, fileNames[:]...), name)
	f := &file{top: task.ReadYAML(r, name), scope: outer.inner()}
	f.at = task.Step{File: name, Dir: dir, Env: outer.at.Env}
	f.variables["TASKFILE_DIR"] = path.Dir(name)
	f.define(task.Member(f.top, "vars"))
	f.given = nil // only the first file's variables give way to the command line
	f.export(task.Member(f.top, "env"))
	return f
}

// follow runs the task that name means in a file, with the variables that its caller gives.
func (r *run) follow(f *file, name string, given map[string]string) {
	if rest, fromRoot := strings.CutPrefix(name, ":"); fromRoot {
		f, name = r.root, rest
	}
	if r.depth++; r.depth > task.MaxDepth || !r.Spend(256) || !r.followOwn(f, name, given) && !r.followIncluded(f, name, given) {
		r.Unread("the task " + name)
	}
	r.depth--
}

func (r *run) followOwn(f *file, name string, given map[string]string) bool {
	for key, node := range task.Members(task.Member(f.top, "tasks")) {
		aliases := task.Items(task.Member(node, "aliases"))
		if r.Spend(16+len(node.Content)+len(aliases)) && (task.Matches(key, name) || slices.ContainsFunc(aliases, func(alias *yaml.Node) bool { return alias.Value == name })) {
			r.runTask(f, name, node, given)
			return true
		}
	}
	return false
}

func (r *run) followIncluded(f *file, name string, given map[string]string) bool {
	for namespace, node := range task.Members(task.Member(f.top, "includes")) {
		rest, inside := strings.CutPrefix(name, namespace+":")
		if name == namespace {
			rest, inside = "default", true
		}
		if !r.Spend(16+len(node.Content)) || !inside && task.Member(node, "flatten").Value != "true" {
			continue
		}
		outer, beside := f.inner(), path.Dir(f.at.File)
		outer.define(task.Member(node, "vars"))
		included := task.Join(beside, f.fill(cmp.Or(node.Value, task.Member(node, "taskfile").Value)))
		r.follow(r.open(included, task.Join(f.at.Dir, f.fill(task.Member(node, "dir").Value)), outer), rest, given)
		if inside {
			return true
		}
	}
	return false
}

func (r *run) runTask(f *file, name string, node *yaml.Node, given map[string]string) {
	s := f.inner()
	for variable, value := range given {
		s.variables[variable] = value
	}
	s.at.Task, s.variables["TASK"] = name, name
	s.define(task.Member(node, "vars"))
	s.at.Dir = task.Join(s.at.Dir, s.fill(task.Member(node, "dir").Value))
	s.export(task.Member(node, "env"))
	if node.Kind != yaml.MappingNode {
		r.runAll(f, s, node, false)
	}
	for _, key := range [...]string{"deps", "if", "preconditions", "status", "cmds", "cmd"} {
		r.runAll(f, s, task.Member(node, key), key == "deps")
	}
}

// runAll runs a list of commands and calls of other tasks. Among dependencies, plain text names a task.
func (r *run) runAll(f *file, s scope, list *yaml.Node, areTasks bool) {
	for _, item := range task.Items(list) {
		if deferred := task.Member(item, "defer"); deferred.Kind != 0 {
			item = deferred
		}
		for _, value := range s.rounds(task.Member(item, "for")) {
			s.variables[cmp.Or(task.Member(task.Member(item, "for"), "as").Value, "ITEM")] = value
			switch called := task.Member(item, "task").Value; {
			case !r.Spend(64 + 8*len(item.Content)):
				return
			case called != "" || areTasks:
				inner := s.inner()
				inner.define(task.Member(item, "vars"))
				r.follow(f, s.fill(cmp.Or(called, item.Value)), inner.only(task.Member(item, "vars")))
			case item.Kind == yaml.ScalarNode:
				r.Run(s.step(item))
			case task.Member(item, "sh").Kind != 0:
				r.Run(s.step(task.Member(item, "sh")))
			default:
				r.Run(s.step(task.Member(item, "cmd")))
			}
		}
	}
}
