package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// maxRounds bounds how often a loop's body is read, nested loops included.
// The variable of a longer loop is unknown.
const maxRounds = 128

func (a *analyzer) forLoop(c context, clause *syntax.ForClause) {
	loop, ok := clause.Loop.(*syntax.WordIter)
	if !ok {
		a.arithmetic(c, clause.Loop)
		header, _ := clause.Loop.(*syntax.CStyleLoop)
		if header != nil && header.Cond == nil && !a.ends(clause) {
			c = c.withoutEnd()
		}
		a.repeat(func() { a.statements(c, clause.Do) })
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
			if !isExact(item) || clause.Select { // it stands for any number of items
				a.repeat(func() {
					a.set(c, name, item)
					a.statements(c, clause.Do)
				})
			} else if a.set(c, name, item); a.round(c, clause.Do) {
				return
			}
		}
	})
}

func (a *analyzer) whileLoop(c context, clause *syntax.WhileClause) {
	if a.takeArguments(c, clause) {
		return
	}
	if isConstant(clause) && !a.ends(clause) {
		c = c.withoutEnd()
	}
	a.repeat(func() {
		a.statements(c, clause.Cond)
		a.statements(c, clause.Do)
	})
}

// repeat reads a step that runs any number of times: once as the first round, and, if that set
// anything, again as any later round, until no round sets a variable that those before it did not.
func (a *analyzer) repeat(round func()) {
	mark := len(a.journal)
	a.uncertain++
	round()
	for names := 0; a.namesSetSince(mark) > names && a.err == nil; {
		names = a.namesSetSince(mark)
		a.blurWith(mark, true)
		round()
		a.blur(mark)
	}
	a.uncertain--
}

// isConstant reports whether a loop's condition always lets it go on.
func isConstant(clause *syntax.WhileClause) bool {
	if len(clause.Cond) == 0 {
		return false
	}
	last := clause.Cond[len(clause.Cond)-1]
	switch condition := last.Cmd.(type) {
	case *syntax.CallExpr:
		name := nameOf(last)
		if clause.Until != last.Negated {
			return name == "false"
		}
		return name == "true" || name == ":" || name == "[" && len(condition.Args) == 3 && condition.Args[1].Lit() != ""
	case *syntax.ArithmCmd:
		word, ok := condition.X.(*syntax.Word)
		return ok && word.Lit() == "1" && !clause.Until
	}
	return false
}

// ends reports whether anything in a loop can end it, or makes it wait.
func (a *analyzer) ends(loop syntax.Node) bool {
	found := false
	a.walk(loop, func(node syntax.Node) bool {
		if statement, ok := node.(*syntax.Stmt); ok && !statement.Background {
			found = found || slices.Contains([]string{"break", "exit", "return", "wait", "sleep"}, nameOf(statement))
		}
		return !found
	})
	return found
}

// withoutEnd returns the context inside an endless loop. Only jobs started there can pile up.
func (c context) withoutEnd() context {
	c.endless, c.background = true, c.endless && c.background
	return c
}

// nameOf returns the first word of a simple command, if it is a plain one.
func nameOf(statement *syntax.Stmt) string {
	if call, ok := statement.Cmd.(*syntax.CallExpr); ok && len(call.Args) > 0 {
		return call.Args[0].Lit()
	}
	return ""
}
