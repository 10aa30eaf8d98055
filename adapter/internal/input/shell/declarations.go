package shell

import (
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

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
		if a.functions[name] != nil {
			a.store(functionKey(name), variable{scope: in.scope})
		}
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
	plain := in.name == "read" && !in.HasFlag("-n", "-N") && strings.Join(in.Options["-d"], "") == "" &&
		content.text != "" && !strings.Contains(content.text, `\`) && a.spend(8*len(content.text))
	var lines []string
	if plain {
		lines = a.linesFor(in, content.text)
	}
	oneLine := len(lines) == 1 && isExact(lines[0]) && a.value(c, "IFS") == defaultIFS
	for i, name := range names {
		values := []string{a.unknown("$"+name, content.from)}
		switch {
		case !syntax.ValidName(name):
			continue
		case oneLine && in.HasFlag("-a"):
			values = strings.Fields(lines[0])
		case plain && !in.HasFlag("-a") && len(in.Operands) <= 1:
			values = []string{a.oneOf("$"+name, lines)}
		case oneLine && i < len(names)-1 && a.spend(len(lines[0])):
			values = []string{strings.Join(part(strings.Fields(lines[0]), i, 1), "")}
		case oneLine:
			values = []string{strings.Join(part(strings.Fields(lines[0]), i, maxWork), " ")}
		}
		a.set(c, name, values...)
	}
}

// linesFor returns the lines that read may take from text. Any reader but the first may find none left.
func (a *analyzer) linesFor(in *invocation, text string) []string {
	lines := strings.Split(strings.TrimSuffix(strings.ReplaceAll(text, "\x00", "\n"), "\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.Trim(line, " \t")
	}
	if a.isNew("read " + text) {
		a.recorded["read "+text] = int(in.site.offset)
	}
	if a.recorded["read "+text] != int(in.site.offset) {
		lines = append(lines, a.unknown("$REPLY", a.producers(text)))
	}
	return lines
}
