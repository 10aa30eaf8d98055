package shell

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/input/programs"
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

// specialBuiltins keep the assignments before them in a POSIX shell, though not in bash.
const specialBuiltins = ": . break continue eval exec export readonly return set shift times trap unset"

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
		if len(argv) > 0 && !a.compute(c, argv) {
			index = a.dispatch(c, c.siteOf(call), argv)
		}
	})
	mark := len(a.journal)
	for _, before := range slices.Backward(shadowed) {
		a.apply(before)
	}
	if len(shadowed) > 0 && among(argv[0], specialBuiltins) {
		a.blur(mark)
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
	if a.spend(len(strings.Join(values, " ")) + 8*len(values)) {
		a.set(c, name, values...)
	}
}

// run states one program and all that it runs in turn, and returns its index.
func (a *analyzer) run(c context, at site, argv []string) int {
	in := &invocation{context: c, argv: argv, site: at}
	a.nested(func() {
		in.name = programName(argv[0])
		args := argv[1:]
		if !a.spend(statementWork * countFlags(args)) {
			return
		}
		if lower := strings.ToLower(in.name); lower != in.name && !a.Programs.Known(in.name) && a.Programs.Known(lower) {
			// Where the disk ignores case, GIT RESET finds git and then git-reset.
			in.name, args = lower, slices.Clone(args)
			if len(args) > 0 && a.Programs.Parse(lower, args[:1]).Subcommand != "" {
				args[0] = strings.ToLower(args[0])
			}
		}
		in.Call = a.Programs.Parse(in.name, args)
		if h, _ := a.onlyHole(argv[0]); h.source == "$SHELL" || h.source == "$BASH" || h.source == "$0" {
			in.Call = a.Programs.Parse("sh", args)
		}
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

// countFlags counts the letters that may each be a flag, and so cost a search of the table.
func countFlags(args []string) int {
	count := 0
	for _, arg := range args {
		if strings.HasPrefix(arg, "-") {
			count += len(arg) - len(strings.TrimLeftFunc(arg[1:], func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }))
		}
	}
	return count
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
		a.useRequestBodies(in)
		a.runOwnFile(in)
		defer a.addStatementEffects(in, len(a.out.Code))
		if a.runInner(in) && !in.Traits.Has(programs.Remote) {
			return // the output is that of what it ran
		}
	}
	a.print(in)
}
