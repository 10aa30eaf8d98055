package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// maxRounds bounds how often a loop's body is read, nested loops included.
// The variable of a longer loop is unknown.
const maxRounds = 128

func (a *analyzer) forLoop(c context, clause *syntax.ForClause) {
	body := func(c context) { a.statements(c, clause.Do) }
	loop, ok := clause.Loop.(*syntax.WordIter)
	if !ok {
		a.arithmetic(c, clause.Loop)
		header, _ := clause.Loop.(*syntax.CStyleLoop)
		c.endless = c.endless || header != nil && header.Cond == nil && !ends(clause)
		a.repeat(func() { body(c) })
		return
	}
	name, items := loop.Name.Value, a.lookup(c, paramsName)
	if loop.InPos.IsValid() {
		items = a.fields(c, loop.Items)
	}
	if c.rounds*len(items) > maxRounds {
		items = []string{a.unknown("$"+name, a.producers(items...))}
	}
	c.rounds *= max(1, len(items))
	a.jumping(func() {
		for _, item := range items {
			round := func() {
				a.set(c, name, item)
				body(c)
			}
			if isExact(item) && !clause.Select {
				a.jumping(round)
			} else { // it stands for any number of items
				a.repeat(round)
			}
		}
	})
}

func (a *analyzer) whileLoop(c context, clause *syntax.WhileClause) {
	c.endless = c.endless || isConstant(clause) && !ends(clause)
	a.repeat(func() {
		a.statements(c, clause.Cond)
		a.statements(c, clause.Do)
	})
}

// repeat reads a step that runs any number of times: once as the first round, and, if that set
// anything, again as any later round.
func (a *analyzer) repeat(round func()) {
	mark := len(a.journal)
	a.uncertain++
	round()
	if len(a.journal) > mark {
		a.blurWith(mark, true)
		round()
		a.blur(mark)
	}
	a.uncertain--
}

// jumping runs a step that break, continue or return may leave early.
func (a *analyzer) jumping(step func()) {
	mark, jumps := len(a.journal), a.jumps
	step()
	if a.jumps > jumps {
		a.blur(mark)
	}
}

// isConstant reports whether a loop's condition always lets it go on.
func isConstant(clause *syntax.WhileClause) bool {
	if len(clause.Cond) == 0 {
		return false
	}
	last := clause.Cond[len(clause.Cond)-1]
	switch condition := last.Cmd.(type) {
	case *syntax.CallExpr:
		if clause.Until != last.Negated {
			return nameOf(condition) == "false"
		}
		return nameOf(condition) == "true" || nameOf(condition) == ":" || nameOf(condition) == "[" && len(condition.Args) == 3 && condition.Args[1].Lit() != ""
	case *syntax.ArithmCmd:
		word, ok := condition.X.(*syntax.Word)
		return ok && word.Lit() == "1" && !clause.Until
	}
	return false
}

// ends reports whether anything in a loop can end it, or waits for its jobs.
func ends(loop syntax.Node) bool {
	for node := range syntax.Preorder(loop) {
		if call, ok := node.(*syntax.CallExpr); ok && slices.Contains([]string{"break", "exit", "return", "wait"}, nameOf(call)) {
			return true
		}
	}
	return false
}

func nameOf(call *syntax.CallExpr) string {
	if len(call.Args) == 0 {
		return ""
	}
	return call.Args[0].Lit()
}

// function is one definition of a shell function.
type function struct {
	body   *syntax.Stmt
	source string
}

func (a *analyzer) define(c context, declaration *syntax.FuncDecl) {
	if declaration.Name == nil {
		a.statement(c, declaration.Body)
		return
	}
	// Earlier definitions are kept: this one may be in a branch or a subshell.
	name, defined := declaration.Name.Value, function{declaration.Body, c.source}
	if !slices.Contains(a.functions[name], defined) {
		a.functions[name] = append(a.functions[name], defined)
	}
	if name == "command_not_found_handle" || name == "command_not_found_handler" {
		a.subshell(func() { a.callFunction(c, name, []string{a.unknown("$@", nil)}) })
	}
}

// callFunction reads a function's body. A function that calls itself is read twice, the
// second time as endless and with unknown arguments.
func (a *analyzer) callFunction(c context, name string, args []string) {
	key := "function " + name
	if a.active[key] {
		key, c.endless = "recursion "+name, true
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
	for _, defined := range a.functions[name] {
		c.source = defined.source
		inner := c
		steps = append(steps, func() { a.jumping(func() { a.statement(inner, defined.body) }) })
	}
	a.oneOfSteps(steps)

	for _, local := range slices.Backward(a.locals) {
		a.apply(local)
	}
	a.locals = outer
	delete(a.active, key)
}

// oneOfSteps reads steps of which exactly one runs.
func (a *analyzer) oneOfSteps(steps []func()) {
	if len(steps) == 1 {
		steps[0]()
	} else {
		a.branches(true, steps...)
	}
}
