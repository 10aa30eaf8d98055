package shell

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/programs"
)

// invocation is one program with its arguments.
type invocation struct {
	context
	*programs.Call
	name string
	argv []string
	site site
	// from caches lineage.
	from []string
}

// site is where a command was written.
type site struct {
	text   string
	offset uint
}

func (c context) siteOf(node syntax.Node) site {
	const maxTextBytes = 4096
	return site{clip(c.textOf(node), maxTextBytes), node.Pos().Offset()}
}

// simpleCommand reads assignments and a command, and returns the command's index.
func (a *analyzer) simpleCommand(c context, call *syntax.CallExpr) int {
	argv := a.fields(c, call.Args)
	var shadowed []change
	for _, assignment := range call.Assigns {
		if len(argv) > 0 {
			shadowed = append(shadowed, a.current(assignment.Name.Value))
		}
		a.assign(c, assignment)
		if len(argv) > 0 {
			a.export(c, assignment.Name.Value)
		}
	}
	index := c.owner
	a.eachChoice(argv, func(argv []string) {
		if len(argv) > 0 {
			index = a.dispatch(c, c.siteOf(call), argv)
		}
	})
	for _, before := range slices.Backward(shadowed) {
		a.apply(before)
	}
	return index
}

// eachChoice runs step for each value that words and the working directory can have.
func (a *analyzer) eachChoice(words []string, step func(words []string)) {
	var steps []func()
	for _, chosen := range a.choices(append([]string{a.cwd()}, words...)) {
		var fields []string
		for _, word := range chosen[1:] {
			if strings.Contains(word, splitMark) {
				fields = append(fields, slices.DeleteFunc(strings.Split(word, splitMark), func(field string) bool { return field == "" })...)
			} else {
				fields = append(fields, word)
			}
		}
		steps = append(steps, func() {
			if chosen[0] != a.cwd() {
				a.setCwd(chosen[0])
			}
			step(fields)
		})
	}
	a.oneOfSteps(steps)
}

func (a *analyzer) assign(c context, assignment *syntax.Assign) {
	name := assignment.Name.Value
	values := []string{a.word(c, assignment.Value)}
	indexed := assignment.Index != nil
	if indexed {
		a.arithmetic(c, assignment.Index)
	}
	if assignment.Array != nil {
		values = nil
		for _, element := range assignment.Array.Elems {
			if element.Index != nil {
				indexed = true
				a.arithmetic(c, element.Index)
			}
			if element.Value != nil {
				values = append(values, a.fields(c, []*syntax.Word{element.Value})...)
			}
		}
	}
	old := a.lookup(c, name)
	switch {
	case indexed:
		values = []string{a.oneOf("$"+name, slices.Concat(values, old, []string{a.unknown("$"+name, nil)}))}
	case assignment.Append && assignment.Array != nil:
		values = slices.Concat(old, values)
	case assignment.Array == nil && len(old) > 0: // it sets an array's first element
		if assignment.Append {
			values[0] = old[0] + values[0]
		}
		values = append(values, old[1:]...)
	}
	if a.spend(len(strings.Join(values, " "))) {
		a.set(c, name, values...)
	}
}

// dispatch runs a command as the shell looks it up. A name that the call has defined as an alias
// or a function is also read as a program, since the definition may not have been reached.
func (a *analyzer) dispatch(c context, at site, argv []string) int {
	name := argv[0]
	alias, isAlias := a.aliases[name]
	if !isAlias && a.functions[name] == nil {
		return a.run(c, at, argv)
	}
	silent := c
	silent.stdout = nil
	index := c.owner
	a.maybe(func() { index = a.run(silent, at, argv) })
	if a.functions[name] != nil {
		a.callFunction(c, name, argv[1:])
	}
	if key := "alias " + name; isAlias && !a.active[key] {
		a.active[key] = true
		a.maybe(func() { a.runBash(c, alias+" "+quoteAll(argv[1:])) })
		delete(a.active, key)
	}
	return index
}

// run states one program and all that it runs in turn, and returns its index.
func (a *analyzer) run(c context, at site, argv []string) int {
	in := &invocation{context: c, argv: argv, site: at}
	a.nested(func() {
		in.name = programName(argv[0])
		args := argv[1:]
		if lower := strings.ToLower(in.name); lower != in.name && !programs.Known(in.name) && programs.Known(lower) {
			// Where the disk ignores case, GIT RESET finds git and then git-reset.
			in.name, args = lower, slices.Clone(args)
			if len(args) > 0 && programs.Parse(lower, args[:1]).Subcommand != "" {
				args[0] = strings.ToLower(args[0])
			}
		}
		in.Call = programs.Parse(in.name, args)
		if builtin := builtinNamed(in.name); builtin != nil && !strings.Contains(argv[0], "/") {
			in.owner = a.record(in)
			builtin(a, in)
		} else if in.Traits.Has(programs.SameShell) {
			a.perform(in)
		} else {
			a.subshell(func() { a.perform(in) })
		}
	})
	return in.owner
}

// programName returns the base name of a command word, or "" if it cannot be known.
func programName(word string) string {
	name := word[strings.LastIndexAny(word, `/\`)+1:]
	if !isExact(name) || strings.Contains(word, globMark) && strings.ContainsAny(name, "*?[(") {
		return ""
	}
	if extension := strings.ToLower(path.Ext(name)); extension == ".exe" || extension == ".cmd" {
		return name[:len(name)-len(extension)]
	}
	return name
}

// perform states an invocation that is not one of the builtins that change the shell.
func (a *analyzer) perform(in *invocation) {
	for _, dir := range in.Values(programs.Dir) {
		a.setCwd(a.directory(dir))
	}
	in.owner = a.record(in)
	if !in.Traits.Has(programs.Inert) {
		a.useFiles(in)
		a.useAddresses(in)
		a.runOwnFile(in)
		if a.runInner(in) && !in.Traits.Has(programs.Remote) {
			return // the output is that of what it ran
		}
	}
	a.print(in)
}

// inner returns the context of what an invocation runs.
func (a *analyzer) inner(in *invocation) context {
	c := in.context
	c.wrappers = append(slices.Clip(c.wrappers), in.name)
	if in.Traits.Has(programs.SameShell) {
		return c
	}
	c.scope++
	if in.Traits.Has(programs.CleanEnv | programs.Remote) {
		c.floor = c.scope
	}
	if in.Traits.Has(programs.Remote) {
		c.remote = true
		a.setCwd(a.unknown("$PWD", nil))
	}
	for _, assignment := range in.Values(programs.Env) {
		if name, value, ok := strings.Cut(assignment, "="); ok {
			a.set(c, name, value)
			a.export(c, name)
		}
	}
	return c
}

// runInner reads the commands and code that an invocation runs. It reports whether the
// invocation does nothing else that prints.
func (a *analyzer) runInner(in *invocation) bool {
	for _, setting := range in.Values(programs.Setting) {
		if line := programs.SettingCommand(setting); line != "" {
			a.runBeside(in, line)
		}
	}
	switch {
	case in.Traits.Has(programs.Finds):
		a.find(in)
		return true
	case in.Traits.Has(programs.Feeds):
		return a.feed(in)
	case in.RestRole == programs.Command && len(in.Rest) > 0:
		a.runWrapped(a.inner(in), in, in.Rest)
		return true
	case in.name == "" || !in.Known && strings.Contains(in.argv[0], "="):
		a.runAfterUnknown(in)
	}
	return a.runCodeOf(in)
}

// runWrapped runs the command that a wrapper was given.
func (a *analyzer) runWrapped(c context, in *invocation, argv []string) {
	// Package runners take name@version.
	if name := path.Base(argv[0]); strings.LastIndexByte(name, '@') > 0 {
		argv = slices.Concat([]string{name[:strings.LastIndexByte(name, '@')]}, argv[1:])
	}
	a.run(c, in.site, argv)
}

// runAfterUnknown reads the rest of "$SUDO rm x", "=rm x" or "A-B=1 rm x" as a command too.
// The first word may come to nothing, and shells differ over the others.
func (a *analyzer) runAfterUnknown(in *invocation) {
	argv := in.argv[1:]
	if name, ok := strings.CutPrefix(in.argv[0], "="); ok {
		a.gap(in.context, facts.GapHidden, "=name, which is a program's path in zsh", nil)
		if _, err := strconv.Atoi(name); err != nil && name != "" {
			argv = slices.Concat([]string{name}, argv)
		}
	}
	if len(argv) > 0 && programs.Known(programName(argv[0])) {
		a.run(in.context, in.site, argv)
	}
}
