package shell

import (
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// builtinNamed returns the model of a builtin that changes the shell's own state, or nil.
func builtinNamed(name string) func(*analyzer, *invocation) {
	switch name {
	case "cd", "pushd", "Set-Location", "Push-Location":
		return (*analyzer).changeDirectory
	case "popd", "Pop-Location":
		return (*analyzer).popDirectory
	case "export", "declare", "typeset", "local", "readonly":
		return (*analyzer).declare
	case "unset":
		return (*analyzer).unset
	case "set", "shift":
		return (*analyzer).setParameters
	case "read", "mapfile", "readarray", "getopts":
		return (*analyzer).read
	case "printf":
		return (*analyzer).printf
	case "alias", "hash":
		return (*analyzer).alias
	case "trap":
		return (*analyzer).trap
	case "break", "continue", "return":
		return func(a *analyzer, _ *invocation) { a.jumps++ }
	case "test", "[", "let", "wait":
		return (*analyzer).checkNames
	case "enable", "fc", "compgen", "complete", "bind":
		return func(a *analyzer, in *invocation) { a.gap(in.context, facts.GapUnsupported, in.site.text, nil) }
	}
	return nil
}

// checkNames looks at arguments that a builtin may read as variables' names.
func (a *analyzer) checkNames(in *invocation) {
	for _, arg := range in.argv[1:] {
		a.checkSubscripts(in.context, arg)
	}
}

const directoryStack = "DIRSTACK"

func (a *analyzer) changeDirectory(in *invocation) {
	c, dir := in.context, a.value(in.context, "HOME")
	if operands := slices.Concat(in.Operands, in.Options["-Path"]); len(operands) > 0 {
		dir = operands[0]
	}
	if dir == "-" {
		dir = a.value(c, "OLDPWD")
	}
	if strings.HasPrefix(strings.ToLower(in.name), "push") {
		a.set(c, directoryStack, slices.Concat([]string{a.cwd()}, a.lookup(c, directoryStack))...)
	}
	a.set(c, "OLDPWD", a.cwd())
	a.setCwd(a.directory(dir))
}

func (a *analyzer) popDirectory(in *invocation) {
	if stack := a.lookup(in.context, directoryStack); len(stack) > 0 {
		a.setCwd(a.directory(stack[0]))
		a.set(in.context, directoryStack, stack[min(1, len(stack)-1):]...)
	}
}

// declaration reads export, declare and their kind, whose arguments the parser reads as assignments.
func (a *analyzer) declaration(c context, clause *syntax.DeclClause) int {
	argv := []string{clause.Variant.Value}
	var compound []*syntax.Assign
	for _, arg := range clause.Args {
		switch {
		case arg.Name == nil:
			argv = append(argv, a.fields(c, []*syntax.Word{arg.Value})...)
		case arg.Naked:
			argv = append(argv, arg.Name.Value)
			a.number(c, arg.Index)
		case arg.Array != nil || arg.Index != nil || arg.Append:
			argv, compound = append(argv, arg.Name.Value), append(compound, arg)
		default:
			argv = append(argv, arg.Name.Value+"="+a.word(c, arg.Value))
		}
	}
	index := a.dispatch(c, c.siteOf(clause), argv)
	for _, assignment := range compound {
		a.assign(c, assignment)
	}
	return index
}

func (a *analyzer) declare(in *invocation) {
	a.checkNames(in)
	if in.HasFlag("-f", "-F", "-p") || len(in.Operands) == 0 {
		a.print(in)
		return
	}
	c := in.context
	for _, operand := range in.Operands {
		name, value, assigns := strings.Cut(operand, "=")
		v, _ := a.visible(c, name)
		if !syntax.ValidName(name) || v.readonly {
			continue
		}
		if a.locals != nil && in.name != "export" && in.name != "readonly" && !in.HasFlag("-g") {
			a.locals = append(a.locals, a.current(name))
			a.store(name, variable{scope: c.scope, exported: v.exported})
		}
		if strings.HasPrefix(value, "(") && hasSubstitution(value) {
			a.runHidden(c, "a substitution inside a quoted array", value)
		}
		if assigns {
			a.set(c, name, value)
		}
		a.setAttributes(in, name)
	}
}

func (a *analyzer) setAttributes(in *invocation, name string) {
	c := in.context
	v, ok := a.visible(c, name)
	if !ok {
		v = variable{values: a.lookup(c, name), scope: c.scope}
	}
	v.readonly = in.name == "readonly" || in.HasFlag("-r")
	v.reference = v.reference || in.HasFlag("-n") && in.name != "export"
	if in.HasFlag("-i", "-l", "-u", "-c", "-A") {
		v.converts, v.values = true, []string{a.unknown("$"+name, a.producers(v.values...))}
	}
	v.exported = v.exported && !in.HasFlag("-n")
	a.store(name, v)
	if in.name == "export" && !in.HasFlag("-n") || in.HasFlag("-x") {
		a.export(c, name)
	}
}

func (a *analyzer) unset(in *invocation) {
	a.checkNames(in)
	for _, operand := range in.Operands {
		name, _, indexed := strings.Cut(strings.ReplaceAll(operand, globMark, ""), "[")
		switch {
		case in.HasFlag("-f") || !syntax.ValidName(name):
		case indexed:
			a.set(in.context, name, a.unknown("$"+name, nil))
		case !a.byName[a.target(name)].readonly:
			a.store(a.target(name), variable{scope: in.scope})
		}
	}
}

// setParameters reads set and shift.
func (a *analyzer) setParameters(in *invocation) {
	params := in.Operands
	if in.name == "shift" {
		count, err := strconv.Atoi(append(slices.Clip(params), "1")[0])
		if params = a.lookup(in.context, paramsName); err != nil || count < 0 || slices.ContainsFunc(params, startsWithHole) {
			params = []string{a.unknown("$@", a.producers(params...))}
		} else if count <= len(params) {
			params = params[count:]
		}
	} else if len(params) == 0 && !slices.Contains(in.argv, "--") {
		a.print(in)
		return
	}
	a.store(paramsName, variable{values: params, scope: in.scope})
}

// read gives variables any one line of the input, since the lines already taken are not counted.
func (a *analyzer) read(in *invocation) {
	a.checkNames(in)
	c, content := in.context, a.input(in.context)
	for _, descriptor := range in.Options["-u"] {
		content = a.readStream(c, descriptorDir+descriptor)
	}
	for _, callback := range in.Options["-C"] {
		a.runScript(c, Bash, callback+" "+a.unknown("$@", content.from))
	}
	names := slices.Concat(in.Options["-a"], in.Operands)
	if len(names) == 0 {
		names = []string{"REPLY", "MAPFILE"}
	}
	exact := in.name == "read" && (len(names) == 1 || len(in.Operands) == 0) && content.text != "" &&
		!in.HasFlag("-a", "-n", "-N") && !strings.Contains(content.text, `\`) && strings.Join(in.Options["-d"], "") == ""
	for _, name := range names {
		value := a.unknown("$"+name, content.from)
		if lines := strings.FieldsFunc(content.text, func(r rune) bool { return r == '\n' || r == 0 }); exact && a.spend(len(content.text)) {
			for i, line := range lines {
				lines[i] = strings.Trim(line, " \t")
			}
			value = a.oneOf("$"+name, append(lines, lines[:min(1, len(lines))]...))
		}
		if syntax.ValidName(name) {
			a.set(c, name, value)
		}
	}
}

func (a *analyzer) printf(in *invocation) {
	args, name := in.argv[1:], ""
	if len(args) > 1 && args[0] == "-v" {
		name, args = args[1], args[2:]
	} else if len(args) > 0 && strings.HasPrefix(args[0], "-v") {
		name, args = args[0][2:], args[1:]
	}
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	switch a.checkSubscripts(in.context, name); {
	case len(args) == 0:
	case name != "":
		a.set(in.context, name, a.format(args[0], args[1:]))
	case in.stdout != nil:
		a.emit(in.context, a.format(args[0], args[1:]), a.lineage(in))
	}
}

// alias reads alias name=text, and hash -p path name.
func (a *analyzer) alias(in *invocation) {
	for _, operand := range in.Operands {
		if name, text, ok := strings.Cut(operand, "="); ok && in.name == "alias" {
			a.aliases[name] = text
		}
		for _, program := range in.Options["-p"] {
			a.aliases[operand] = quote(program)
		}
	}
}

// trap reads a handler when the shell ends, by which time the variables that it uses are set.
func (a *analyzer) trap(in *invocation) {
	if len(in.Operands) < 2 || in.Operands[0] == "-" {
		return
	}
	if slices.ContainsFunc(in.Operands[1:], func(signal string) bool { return signal == "DEBUG" || signal == "RETURN" || signal == "ERR" }) {
		a.gap(in.context, facts.GapUnsupported, "a trap that runs between commands", nil)
	}
	c := in.context
	c.wrappers = append(slices.Clip(c.wrappers), in.name)
	if a.isNew("trap " + in.Operands[0] + strconv.Itoa(in.owner)) {
		a.atExit = append(a.atExit, func() { a.runScript(c, Bash, in.Operands[0]) })
	}
}
