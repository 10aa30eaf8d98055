package powershell

import (
	"strconv"
	"strings"
)

// function reads a definition. Its parameters are variables of its own, which each call sets.
func (t *translator) function() string {
	name := t.takeName("-:.")
	name = name[strings.LastIndexByte(name, ':')+1:]
	defined := routine{name: "function-" + bashName(name), offset: len(t.source) - len(t.rest)}
	defer t.enterScope()()
	if t.takeAfterLines("(") {
		defined.parameters = t.parameterList()
	}
	if !t.takeAfterLines("{") {
		return nothing
	}
	defined.parameters = append(defined.parameters, t.paramBlock()...)
	t.functions[name] = defined
	return defined.name + "() { " + nothing + "\n" + t.statements('}') + "}"
}

// routine is a function that the text defines, with its name in bash.
type routine struct {
	name       string
	parameters []parameter
	// offset is where it is defined. Until there, its name may be a program's.
	offset int
}

// invokeBlock reads & { ... } and its arguments, after the opening brace.
func (t *translator) invokeBlock(ownScope bool) string {
	leave := func() {}
	if ownScope {
		leave = t.enterScope()
	}
	parameters := t.paramBlock()
	body := t.statements('}')
	leave()
	args, redirections := t.arguments()
	start, surplus := t.pass(parameters, args)
	return "{ " + start + word(surplus).discarded() + "\n" + body + "}" + redirections
}

// paramBlock reads the param(...) that may start a script or a block.
func (t *translator) paramBlock() []parameter {
	from := t.rest
	for t.skipLines(); t.at("["); t.skipLines() { // [CmdletBinding()]
		t.typeName()
	}
	if t.takeKeyword("param") != "" && t.takeAfterLines("(") {
		return t.parameterList()
	}
	t.rest = from
	return nil
}

func (t *translator) parameterList() []parameter {
	const maxParameters = 256
	defer t.descend()()
	var parameters []parameter
	for t.skipLines(); t.rest != "" && !t.take(")") && t.within(len(parameters), maxParameters); t.skipLines() {
		p := parameter{takesValue: true, position: strconv.Itoa(len(parameters))}
		for ; t.at("["); t.skipLines() {
			p.takesValue = t.typeName() != "switch" && p.takesValue
		}
		if !t.take("$") {
			t.giveUp(t.takeUntil("$)"))
			continue
		}
		name := t.takeName("")
		p.names, p.variable = []string{name}, t.declare(name)
		if t.takeAfterLines("=") {
			t.skipLines()
			p.initial = t.expression(false).words
		}
		t.takeAfterLines(",")
		parameters = append(parameters, p)
	}
	return parameters
}

// pass returns the assignments that give parameters their arguments, and the words left over.
// A parameter that has neither an argument nor a default is unknown, unless it is a switch.
func (t *translator) pass(parameters []parameter, args []argument) (assignments, surplus string) {
	if !t.spend(len(parameters) * len(args)) {
		return "", ""
	}
	bound := bind(parameters, args)
	var script strings.Builder
	for _, p := range parameters {
		words := p.initial
		if given, ok := bound.get(p.names[0]); ok {
			words = given.words
		} else if words == "" && !p.takesValue {
			words = "False"
		} else if words == "" {
			words = `"$` + strings.ToUpper(p.variable) + `_"`
		}
		script.WriteString(p.variable + "=(" + words + ")\n")
	}
	t.spend(script.Len())
	return script.String(), asTyped(bound.surplus, true)
}

// scriptArguments reads the words after a script's name.
func scriptArguments(words []string) []argument {
	args := make([]argument, len(words))
	for i, text := range words {
		args[i].value = constant(text)
		if isParameter(text) {
			name, attached, ok := strings.Cut(text[1:], ":")
			args[i] = argument{name: name, value: constant(attached), attached: ok}
		}
	}
	return args
}
