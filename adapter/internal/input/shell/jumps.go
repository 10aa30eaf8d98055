package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// haltName is the variable that holds the exit, return, break or continue under way. As a variable
// it ends with its subshell, and becomes unknown after a branch that may not run.
const haltName = "(halt)"

// halt skips what follows a jump, in a branch that known values chose.
func (a *analyzer) halt(c context, call *syntax.CallExpr) {
	if !c.decided || len(call.Args) == 0 {
		return
	}
	name := call.Args[0].Lit()
	if name == "exec" && len(call.Args) > 1 && isPure(c, call) && call.Args[1].Lit() != "" && call.Args[1].Lit()[0] != '-' {
		name = "exit"
	}
	jumps := name == "exit" || name == "return" && a.locals != nil || c.inLoop && (name == "break" || name == "continue")
	if jumps && a.functions[name] == nil {
		a.store(haltName, variable{values: []string{name}})
	}
}

// halted returns the jump that is surely under way, or "".
func (a *analyzer) halted() string {
	if values := a.byName[haltName].values; len(values) == 1 && isExact(values[0]) {
		return values[0]
	}
	return ""
}

// resume ends a jump of one of the given kinds, and returns it. It was sure, so it leaves no value in doubt.
func (a *analyzer) resume(kinds ...string) string {
	kind := a.halted()
	if !slices.Contains(kinds, kind) {
		return ""
	}
	if kind != "exit" {
		a.jumps--
	}
	a.apply(change{name: haltName})
	return kind
}

// jumping runs a step that break, continue or return may leave early.
func (a *analyzer) jumping(step func()) {
	mark, jumps := len(a.journal), a.jumps
	step()
	if a.jumps > jumps {
		a.blur(mark)
	}
}

// round reads a loop's body once, and reports whether the loop surely ends there.
func (a *analyzer) round(c context, body []*syntax.Stmt) (ends bool) {
	c.inLoop = true
	a.jumping(func() {
		a.statements(c, body)
		ends = a.resume("break", "continue") == "break" || a.halted() != ""
	})
	return ends
}
