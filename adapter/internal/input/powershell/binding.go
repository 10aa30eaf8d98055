package powershell

import (
	_ "embed" // for the signatures
	"slices"
	"strings"
)

//go:embed signatures.txt
var signatures string

// parameter is one parameter of a cmdlet, a function or a script.
type parameter struct {
	// names holds its name, and then its aliases.
	names      []string
	takesValue bool
	// position is where it may be given without its name, or "".
	position string
	// piped is set if it takes paths from the pipeline.
	piped bool
	// rank orders the parameters that one abbreviation fits: the command's own come first.
	rank int
	// variable and initial are the bash name and the default of a function's parameter.
	variable, initial string
}

// argument is a value, -Name, or -Name:value.
type argument struct {
	name string
	value
	attached bool
}

func isParameter(text string) bool {
	return len(text) > 1 && text[0] == '-' && 'a' <= text[1]|0x20 && text[1]|0x20 <= 'z'
}

// signature returns a cmdlet's parameters, or nil. signatures.txt explains the notation.
func signature(cmdlet string) []parameter {
	own := signatureLine(cmdlet)
	if own == "" {
		return nil
	}
	own, dynamic, _ := strings.Cut(own, ";")
	var parameters []parameter
	for rank, group := range []string{own, signatureLine("*"), dynamic} {
		for field := range strings.FieldsSeq(group) {
			field, piped := strings.CutSuffix(field, "<")
			names, position, takesValue := strings.Cut(field, "=")
			parameters = append(parameters, parameter{names: strings.Split(names, "|"), takesValue: takesValue, position: position, piped: piped, rank: rank})
		}
	}
	return parameters
}

func signatureLine(cmdlet string) string {
	_, rest, _ := strings.Cut(signatures, "\n"+cmdlet+":")
	line, _, _ := strings.Cut(rest, "\n")
	return line
}

// binding is a command's arguments, each under its parameter's full name.
type binding struct {
	args []argument
	// positional names the parameters that were given without their names.
	positional []string
	// surplus holds what no parameter took. PowerShell would refuse it, unless its version differs.
	surplus []argument
}

func (b binding) get(name string) (value, bool) {
	for _, arg := range b.args {
		if arg.name == name {
			return arg.value, true
		}
	}
	return value{}, false
}

// remove takes a parameter's argument out.
func (b *binding) remove(name string) (value, bool) {
	v, ok := b.get(name)
	b.args = slices.DeleteFunc(b.args, func(arg argument) bool { return arg.name == name })
	return v, ok
}

// bind matches arguments to parameters as PowerShell does: the named ones, and then the others in order.
func bind(parameters []parameter, args []argument) binding {
	var b binding
	var unnamed []argument
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg.name == "" {
			unnamed = append(unnamed, arg)
			continue
		}
		p, ok := match(parameters, arg.name)
		if !ok {
			b.surplus = append(b.surplus, arg)
			continue
		}
		switch arg.name = p.names[0]; {
		case arg.attached:
		case !p.takesValue:
			arg.value = constant("True")
		case i+1 < len(args) && args[i+1].name == "":
			i++
			arg.value = args[i].value
		}
		arg.attached = p.takesValue
		b.args = append(b.args, arg)
	}
	open := slices.DeleteFunc(slices.Clone(parameters), func(p parameter) bool { return p.position == "" || !p.takesValue })
	slices.SortStableFunc(open, func(p, q parameter) int {
		return 2*(len(p.position)-len(q.position)) + strings.Compare(p.position, q.position)
	})
	_, literalPath := b.get("LiteralPath")
	for _, p := range open {
		name := p.names[0]
		if _, given := b.get(name); !given && len(unnamed) > 0 && (!literalPath || !among(name, "Path FilePath")) {
			b.args, b.positional = append(b.args, argument{name, unnamed[0].value, true}), append(b.positional, name)
			unnamed = unnamed[1:]
		}
	}
	b.surplus = append(b.surplus, unnamed...)
	return b
}

// match finds the parameter that a name stands for, in any case, in full or cut short.
func match(parameters []parameter, name string) (parameter, bool) {
	var fits []parameter
	for _, p := range parameters {
		if slices.ContainsFunc(p.names, func(full string) bool { return strings.EqualFold(full, name) }) {
			return p, true
		}
		if slices.ContainsFunc(p.names, func(full string) bool { return hasPrefixFold(full, name) }) {
			fits = append(fits, p)
		}
	}
	if len(fits) == 1 || len(fits) > 1 && fits[0].rank < fits[1].rank {
		return fits[0], true
	}
	return parameter{}, false
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}
