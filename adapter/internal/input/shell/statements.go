package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
)

func (a *analyzer) statements(c context, statements []*syntax.Stmt) {
	for _, statement := range statements {
		a.statement(c, statement)
	}
}

func (a *analyzer) statement(c context, statement *syntax.Stmt) {
	if statement == nil || c.script != nil && a.halted() != "" {
		return
	}
	c = c.at(statement)
	a.nested(func() {
		if statement.Background || statement.Coprocess || statement.Disown {
			c.background = true
			a.subshell(func() { a.redirected(c, statement) })
		} else {
			a.redirected(c, statement)
		}
	})
}

// command reads any kind of command, and returns the index that its redirections belong to.
func (a *analyzer) command(c context, command syntax.Command) int {
	first := len(a.out.Commands)
	switch command := command.(type) {
	case nil:
	case *syntax.CallExpr:
		defer a.halt(c, command)
		return a.simpleCommand(c, command)
	case *syntax.DeclClause:
		return a.declaration(c, command)
	case *syntax.BinaryCmd:
		if command.Op == syntax.Pipe || command.Op == syntax.PipeAll {
			a.pipeline(c, chain(command))
		} else {
			a.andOr(c, chain(command))
		}
	case *syntax.Block:
		a.statements(c, command.Stmts)
	case *syntax.Subshell:
		a.subshell(func() { a.statements(c, command.Stmts) })
	case *syntax.IfClause:
		a.ifClause(c, command)
	case *syntax.CaseClause:
		a.caseClause(c, command)
	case *syntax.ForClause:
		a.forLoop(c, command)
	case *syntax.WhileClause:
		a.whileLoop(c, command)
	case *syntax.FuncDecl:
		a.define(c, command)
	case *syntax.TimeClause:
		a.statement(c, command.Stmt)
	case *syntax.CoprocClause:
		a.coprocess(c, command)
	case *syntax.TestClause:
		a.test(c, command)
	case *syntax.ArithmCmd, *syntax.LetClause:
		a.arithmetic(c, command)
	default:
		a.gap(c, facts.GapUnsupported, c.textOf(command), nil)
	}
	if len(a.out.Commands) == first {
		return c.owner
	}
	return first
}

// link is a statement in a pipeline or an and-or list, with the operator before it.
type link struct {
	operator  syntax.BinCmdOperator
	statement *syntax.Stmt
}

// chain flattens a | b | c or a && b || c, which the parser nests as deeply as they are long.
func chain(last *syntax.BinaryCmd) []link {
	isPipe := func(b *syntax.BinaryCmd) bool { return b.Op == syntax.Pipe || b.Op == syntax.PipeAll }
	var links []link
	for node := last; ; {
		links = append(links, link{node.Op, node.Y})
		left, ok := node.X.Cmd.(*syntax.BinaryCmd)
		if !ok || isPipe(left) != isPipe(last) || len(node.X.Redirs) > 0 {
			links = append(links, link{node.Op, node.X})
			slices.Reverse(links)
			return links
		}
		node = left
	}
}

func (a *analyzer) pipeline(c context, links []link) {
	last := len(links) - 1
	// A function that calls itself on both sides of a pipe doubles as it would in the background.
	c.background = c.background || a.active[functionKey(nameOf(links[0].statement))] && a.active[functionKey(nameOf(links[last].statement))]
	for _, link := range links[:last] {
		c.stdin = a.capture(c, func(c context) { c.output = facts.ToPipe; a.statement(c, link.statement) })
		c.stdin.source = fromPipe
	}
	// zsh, and bash with lastpipe, keep what the last command sets.
	mark := len(a.journal)
	a.statement(c, links[last].statement)
	a.blur(mark)
}

// test reads [[ ]], whose operands bash may read again as names or as arithmetic.
func (a *analyzer) test(c context, clause *syntax.TestClause) {
	a.walk(clause, func(node syntax.Node) bool {
		word, ok := node.(*syntax.Word)
		if ok {
			a.checkSubscripts(c, a.word(c, word))
		}
		return !ok
	})
}

// arithmetic reads an expression for its substitutions and assignments. It computes nothing.
func (a *analyzer) arithmetic(c context, expression syntax.Node) {
	a.walk(expression, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Word:
			text := a.word(c, node)
			if syntax.ValidName(text) {
				text = a.value(c, text)
			}
			a.checkExpandedAgain(c, "a quoted substitution inside arithmetic", text)
			if len(a.producers(text)) > 0 {
				a.gap(c, facts.GapUnknownWord, text, a.producers(text))
			}
			return false
		case *syntax.BinaryArithm:
			if operator := node.Op.String(); operator[len(operator)-1] == '=' &&
				!slices.Contains([]string{"==", "!=", "<=", ">="}, operator) {
				a.setNumber(c, node.X)
			}
		case *syntax.UnaryArithm:
			if node.Op == syntax.Inc || node.Op == syntax.Dec {
				a.setNumber(c, node.X)
			}
		}
		return true
	})
}

func (a *analyzer) setNumber(c context, target syntax.ArithmExpr) {
	if word, ok := target.(*syntax.Word); ok && syntax.ValidName(word.Lit()) {
		a.set(c, word.Lit(), a.unknown("$"+word.Lit(), a.producers(a.value(c, word.Lit()))))
	}
}
