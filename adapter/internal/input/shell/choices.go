package shell

import "mvdan.cc/sh/v3/syntax"

// andOr reads a && b || c. Each command sees what those before it in a run of one operator
// have set; after the run, any of them may have been the last.
func (a *analyzer) andOr(c context, links []link) {
	status, ran := a.decide(c, links[0].statement), links[0].statement
	a.statement(c, ran)
	for links = links[1:]; len(links) > 0; links = links[1:] {
		needed := truthOf(links[0].operator == syntax.AndStmt)
		if status == undecided && (needed == no || !succeeds(ran)) {
			break
		}
		if c.decided = c.decided || status != undecided; status != -needed {
			status, ran = a.decide(c, links[0].statement), links[0].statement
			a.statement(c, ran)
		}
	}
	for len(links) > 0 && a.err == nil {
		end := 1
		for end < len(links) && links[end].operator == links[0].operator {
			end++
		}
		a.maybe(func() {
			for _, link := range links[:end] {
				status := a.decide(c, link.statement)
				if a.statement(c, link.statement); status == -truthOf(link.operator == syntax.AndStmt) {
					return
				}
			}
		})
		links = links[end:]
	}
}

// succeeds is true of the commands that are taken never to fail.
func succeeds(statement *syntax.Stmt) bool {
	call, ok := statement.Cmd.(*syntax.CallExpr)
	if !ok || statement.Negated {
		return false
	}
	for _, redirect := range statement.Redirs {
		if !among(redirect.Word.Lit(), "/dev/null 1 2") {
			return false
		}
	}
	return len(call.Args) == 0 || among(nameOf(statement), "cd pushd mkdir echo true :")
}

func (a *analyzer) ifClause(c context, first *syntax.IfClause) {
	var steps []func()
	taken := no
	for clause := first; clause != nil && taken != yes; clause = clause.Else {
		taken = a.decide(c, clause.Cond...)
		if c.decided = c.decided || taken != undecided; len(clause.Cond) == 0 {
			taken = yes
		} else if len(steps) == 0 {
			a.statements(c, clause.Cond)
		} else {
			a.maybe(func() { a.statements(c, clause.Cond) })
		}
		if taken != no {
			steps = append(steps, func() { a.statements(c, clause.Then) })
		}
	}
	a.atMostOne(taken == yes, steps)
}

func (a *analyzer) caseClause(c context, clause *syntax.CaseClause) {
	value := a.word(c, clause.Word)
	var steps []func()
	taken, fallsThrough := no, false
	for _, item := range clause.Items {
		if !fallsThrough {
			if taken = a.fits(c, value, item.Patterns...); taken == no {
				c.decided = true
				continue
			}
		}
		steps = append(steps, func() {
			for _, pattern := range item.Patterns {
				a.word(c, pattern)
			}
			a.statements(c, item.Stmts)
		})
		if fallsThrough = fallsThrough || item.Op != syntax.Break; taken == yes && !fallsThrough {
			c.decided = true
			break
		}
	}
	if !fallsThrough {
		a.atMostOne(taken == yes, steps)
		return
	}
	for _, step := range steps {
		a.maybe(step)
	}
}
