package shell

import (
	"slices"
	"strconv"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// function is one definition of a shell function.
type function struct {
	body   *syntax.Stmt
	source string
	script *script
}

// functionKey names the variable that says which definition is in force, so that branches and
// subshells can make that uncertain as they do any value.
func functionKey(name string) string { return "function " + name }

func (a *analyzer) define(c context, declaration *syntax.FuncDecl) {
	if declaration.Name == nil {
		a.statement(c, declaration.Body)
		return
	}
	name, defined := declaration.Name.Value, function{declaration.Body, c.source, c.script}
	index := slices.IndexFunc(a.functions[name], func(f function) bool { return f.body == defined.body })
	if a.spend(len(a.functions[name])); index < 0 {
		index, a.functions[name] = len(a.functions[name]), append(a.functions[name], defined)
	}
	a.store(functionKey(name), variable{values: []string{strconv.Itoa(index)}, scope: c.scope})
	if name == "command_not_found_handle" || name == "command_not_found_handler" {
		a.subshell(func() { a.callFunction(c, name, []function{defined}, []string{a.unknown("$@", nil)}) })
	}
}

// dispatch runs a command as the shell looks it up, and returns its index. A name that is only
// perhaps an alias or a function is read as that, and as a program too.
func (a *analyzer) dispatch(c context, at site, argv []string) int {
	name := argv[0]
	alias, isAlias := a.aliases[name]
	definitions := a.functions[name]
	if !isAlias && definitions == nil {
		return a.run(c, at, argv)
	}
	index := c.owner
	if inForce, err := strconv.Atoi(a.value(c, functionKey(name))); err == nil {
		definitions = definitions[inForce : inForce+1]
		index = a.record(&invocation{context: c, Call: programs.Parse("", argv[1:]), name: name, argv: argv, site: at})
	} else {
		a.maybe(func() { index = a.run(c, at, argv) })
	}
	if definitions != nil {
		a.callFunction(c, name, definitions, argv[1:])
	}
	if key := "alias " + name; isAlias && !a.active[key] {
		a.active[key] = true
		a.gap(c, facts.GapHidden, "an alias, which can change how the rest of its line is read", nil)
		a.maybe(func() { a.runBash(c, alias+" "+quoteAll(argv[1:])) })
		delete(a.active, key)
	}
	return index
}

// callFunction reads a function's body. A function that calls itself is read twice, the
// second time as endless and with unknown arguments.
func (a *analyzer) callFunction(c context, name string, definitions []function, args []string) {
	key := functionKey(name)
	if a.active[key] {
		key, c = "recursion "+name, c.withoutEnd()
		args = []string{a.unknown("$@", a.producers(args...))}
	}
	if a.active[key] {
		return
	}
	a.active[key] = true
	outer := a.locals
	a.locals = []change{a.current(paramsName)}
	a.store(paramsName, variable{values: args, scope: c.scope})

	var steps []func()
	for _, defined := range definitions {
		inner := c
		inner.source, inner.script, inner.inLoop = defined.source, defined.script, false
		step := func() {
			a.jumping(func() {
				a.statement(inner, defined.body)
				a.resume("return")
			})
		}
		if defined.script != nil && !a.inFile { // the call's own text calls what a file has defined
			steps = append(steps, func() { a.follow(c, name, step); a.resume("exit") })
		} else {
			steps = append(steps, step)
		}
	}
	a.oneOfSteps(steps)

	for _, local := range slices.Backward(a.locals) {
		a.apply(local)
	}
	a.locals = outer
	delete(a.active, key)
}
