package shell

import (
	"slices"
	"strconv"
	"strings"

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
	case "shopt", "setopt":
		return func(a *analyzer, in *invocation) {
			a.dotGlob = a.dotGlob || slices.Contains(in.Operands, "dotglob") || slices.Contains(in.Operands, "globdots")
			a.print(in)
		}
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
