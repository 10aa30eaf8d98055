package shell

import (
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/programs"
	"github.com/regohook/regohook/adapter/internal/input/task"
	"github.com/regohook/regohook/adapter/internal/input/task/just"
	"github.com/regohook/regohook/adapter/internal/input/task/makefile"
	"github.com/regohook/regohook/adapter/internal/input/task/mise"
	"github.com/regohook/regohook/adapter/internal/input/task/npm"
	"github.com/regohook/regohook/adapter/internal/input/task/taskfile"
)

// readerFor returns the reader of a task runner's file, or nil.
func readerFor(in *invocation) task.Reader {
	switch in.name {
	case "make", "gmake":
		return makefile.Follow
	case "npm", "pnpm", "yarn", "bun":
		return npm.Follow
	case "npm-run-all", "npm-run-all2", "run-s", "run-p":
		return npm.FollowChain
	case "concurrently":
		return npm.FollowShortcuts
	case "node":
		return npm.FollowNode
	case "turbo", "lerna":
		return npm.FollowMonorepo
	case "composer":
		return npm.FollowComposer
	case "deno":
		return npm.FollowDeno
	case "just":
		return just.Follow
	case "task", "go-task":
		return taskfile.Follow
	case "mise":
		return mise.Follow
	case "rake", "ninja", "nx", "tox", "nox", "invoke":
		return noReader
	}
	return nil
}

func noReader(sh task.Shell, call task.Call) { sh.Unread("the tasks of " + call.Program) }

// runTasks follows a task runner into its file.
func (a *analyzer) runTasks(in *invocation) {
	reader := readerFor(in)
	if reader == nil || in.name == "bun" && a.runBunFile(in) {
		return
	}
	key := "task " + a.cwd() + "\x00" + strings.Join(in.argv, "\x00")
	if a.active[key] {
		a.gap(in.context, facts.GapScript, "a task that runs itself", nil)
		return
	}
	a.active[key] = true
	a.follow(in.context, "the tasks of "+in.name, func() {
		reader(runner{a, in}, task.Call{Call: in.Call, Program: in.name, Args: in.argv[1:], Dir: a.cwd()})
	})
	delete(a.active, key)
}

// runBunFile reads bun FILE and bun run FILE, and reports whether the call is one of them and not a task.
func (a *analyzer) runBunFile(in *invocation) bool {
	call := task.Call{Call: in.Call, Args: in.argv[1:]}
	words := call.Words()
	if len(words) > 0 && words[0] == "run" {
		words = words[1:]
	}
	if len(words) == 0 || languageByName(words[0]) == "" {
		return false
	}
	script := *in
	script.Call = &programs.Call{RestRole: programs.Params, Rest: call.After(words[0])}
	a.runFile(&script, languageByName(words[0]), words[0])
	return true
}

// runner is the task.Shell of one invocation.
type runner struct {
	a  *analyzer
	in *invocation
}

func (r runner) Exists(name string) bool      { return r.a.exists(r.in.context, name) }
func (r runner) Glob(pattern string) []string { return r.a.matches(r.in.context, pattern) }
func (r runner) Unread(what string)           { r.a.gap(r.in.context, facts.GapScript, what, nil) }
func (r runner) IsKnown(text string) bool     { return isExact(text) }
func (r runner) Spend(bytes int) bool         { return r.a.spend(bytes) }
func (r runner) Run(step task.Step)           { r.run(r.in.context, step) }

func (r runner) Unknown(source string) string {
	r.a.spend(statementWork)
	return r.a.unknown(source, nil)
}

func (r runner) OneOf(source string, values []string) string {
	r.a.spend(statementWork)
	return r.a.oneOf(source, values)
}

func (r runner) ReadFile(name string) (string, bool) {
	c := r.in.context
	content, written := r.a.content(c, name)
	text := r.a.withStoredStart(c, content.text)
	if written && !isAllHoles(text) {
		if hasHoles(text) {
			r.Unread("a part of " + name)
		}
		return text, true
	}
	text, ok := r.a.readText(c, r.a.onDisk(c, name))
	if !ok || written {
		r.Unread(name)
	}
	return text, ok
}

func (r runner) Getenv(name string) (string, bool) {
	if v, ok := r.a.visible(r.in.context, name); ok && v.exported {
		return strings.Join(v.values, " "), len(v.values) > 0
	}
	if value := r.a.inherited(r.in.context, name); value != "" {
		return value, true
	}
	if _, inherited := r.a.Variables[name]; inherited {
		return r.Unknown("$" + name), true
	}
	return "", false
}

func (r runner) Output(step task.Step) string {
	output := r.a.capture(r.in.context, func(c context) { r.run(c, step) })
	return strings.TrimRight(output.text, "\n")
}

func (r runner) run(c context, step task.Step) {
	a, in := r.a, *r.in
	if strings.TrimSpace(step.Text) == "" || !a.spend(statementWork+wordWork*len(step.Env)) {
		return
	}
	in.context, in.Call = c, &programs.Call{RestRole: programs.Params, Rest: step.Params}
	if step.File != "" {
		in.place = a.enter(c, facts.Origin{File: step.File, Line: step.Line, Task: step.Task}, step.Text)
	}
	a.follow(c, step.File, func() {
		a.subshell(func() {
			a.setCwd(a.directory(step.Dir))
			for _, assignment := range step.Env {
				name, value, _ := strings.Cut(assignment, "=")
				a.set(in.context, name, value)
				a.export(in.context, name)
			}
			if language := languageOr("", "", step.Text); language == unknownLanguage {
				r.Unread("the task " + step.Task)
			} else {
				a.runCode(&in, language, step.Text)
			}
		})
	})
}
