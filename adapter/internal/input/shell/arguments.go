package shell

import (
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// takeArguments reads, round by round, a loop that goes through a script's known arguments.
// It reports whether the loop has ended.
func (a *analyzer) takeArguments(c context, clause *syntax.WhileClause) (ended bool) {
	if c.script == nil || len(clause.Cond) != 1 || clause.Until {
		return false
	}
	if nameOf(clause.Cond[0]) == "getopts" {
		return a.getopts(c, clause)
	}
	a.jumping(func() {
		for range maxRounds {
			before, goesOn := a.lookup(c, paramsName), a.decide(c, clause.Cond...)
			if goesOn == undecided && !isConstant(clause) || goesOn == undecided && !strings.Contains(c.textOf(clause), "shift") {
				return
			}
			a.statements(c, clause.Cond)
			if ended = goesOn == no || a.round(c, clause.Do); ended || len(a.lookup(c, paramsName)) >= len(before) {
				return
			}
		}
	})
	return ended
}

func (a *analyzer) getopts(c context, clause *syntax.WhileClause) bool {
	call, _ := clause.Cond[0].Cmd.(*syntax.CallExpr)
	argv, args := a.fields(c, call.Args), a.lookup(c, paramsName)
	a.set(c, "OPTIND", a.unknown("$OPTIND", nil))
	if len(argv) != 3 || len(args) > maxRounds || slices.ContainsFunc(slices.Concat(argv, args), hasMarks) {
		return false
	}
	a.statements(c, clause.Cond)
	next := 0
	a.jumping(func() {
		for next < len(args) && len(args[next]) > 1 && args[next][0] == '-' {
			letters := args[next][1:]
			if next++; letters == "-" {
				return
			}
			for letters != "" && a.spend(wordWork) {
				letter, value := letters[:1], ""
				if letters = letters[1:]; !strings.Contains(argv[1], letter) {
					letter = "?"
				} else if strings.Contains(argv[1], letter+":") {
					if value, letters = letters, ""; value == "" && next < len(args) {
						value, next = args[next], next+1
					}
				}
				a.set(c, argv[2], letter)
				a.set(c, "OPTARG", value)
				if a.round(c, clause.Do) {
					return
				}
			}
		}
	})
	a.set(c, "OPTIND", strconv.Itoa(next+1))
	return true
}

// argumentCount returns $#, which is known in a script whose arguments all are.
func (a *analyzer) argumentCount(c context) string {
	if args := a.lookup(c, paramsName); c.script != nil && !slices.ContainsFunc(args, hasMarks) {
		return strconv.Itoa(len(args))
	}
	return a.unknown("$#", nil)
}
