package shell

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// This file decides the conditions of a script whose values are known, so that `./db.sh logs` is not
// blamed for the branch that resets. In the call's own text every branch counts.

// truth is ordered so that "and" is the lesser of two, and "or" the greater.
type truth int

const (
	no truth = iota - 1
	undecided
	yes
)

func truthOf(holds bool) truth {
	if holds {
		return yes
	}
	return no
}

// decide returns whether a condition succeeds, before it is run.
func (a *analyzer) decide(c context, condition ...*syntax.Stmt) truth {
	if c.script == nil || len(condition) != 1 || condition[0].Background || !a.spend(wordWork) {
		return undecided
	}
	result := undecided
	switch command := condition[0].Cmd.(type) {
	case *syntax.CallExpr:
		result = a.decideCall(c, command)
	case *syntax.TestClause:
		if isPure(c, command) {
			result = a.decideTest(c, command.X)
		}
	case *syntax.ArithmCmd:
		if number, ok := a.calculate(c, command.X); ok {
			result = truthOf(number != 0)
		}
	case *syntax.BinaryCmd:
		result = a.decideList(c, chain(command))
	}
	if condition[0].Negated {
		return -result
	}
	return result
}

// isPure reports whether expanding a node runs nothing.
func isPure(c context, node syntax.Node) bool {
	text := c.textOf(node)
	return !hasSubstitution(text) && !strings.Contains(text, "<(")
}

func (a *analyzer) decideList(c context, links []link) truth {
	if links[0].operator != syntax.AndStmt && links[0].operator != syntax.OrStmt {
		return undecided
	}
	result := a.decide(c, links[0].statement)
	for i, link := range links[1:] {
		next := a.decide(c, link.statement)
		if !isTest(links[i].statement) { // it may change what the next one compares
			return undecided
		}
		if link.operator == syntax.AndStmt {
			result = min(result, next)
		} else {
			result = max(result, next)
		}
	}
	return result
}

func isTest(statement *syntax.Stmt) bool {
	_, isClause := statement.Cmd.(*syntax.TestClause)
	return isClause || nameOf(statement) == "[" || nameOf(statement) == "test"
}

// decideCall knows test, and a variable that holds true or false.
func (a *analyzer) decideCall(c context, call *syntax.CallExpr) truth {
	if len(call.Args) == 0 || len(call.Assigns) > 0 {
		return undecided
	}
	name := call.Args[0].Lit()
	if name != "[" && name != "test" && (name != "" || len(call.Args) > 1) || !isPure(c, call) {
		return undecided
	}
	switch argv := a.fields(c, call.Args); {
	case len(argv) == 0 || a.functions[argv[0]] != nil:
	case argv[0] == "true", argv[0] == "false":
		return truthOf(argv[0] == "true")
	case argv[0] == "test":
		return decideWords(argv[1:])
	case argv[0] == "[" && argv[len(argv)-1] == "]":
		return decideWords(argv[1 : len(argv)-1])
	}
	return undecided
}

// decideWords reads the arguments of test.
func decideWords(words []string) truth {
	const maxWords = 32
	if len(words) > maxWords || slices.Contains(words, "(") {
		return undecided
	}
	if i := slices.Index(words, "-o"); i > 0 && len(words) > 3 {
		return max(decideWords(words[:i]), decideWords(words[i+1:]))
	}
	if i := slices.Index(words, "-a"); i > 0 && len(words) > 3 {
		return min(decideWords(words[:i]), decideWords(words[i+1:]))
	}
	switch {
	case slices.ContainsFunc(words, hasMarks):
	case len(words) <= 1:
		return truthOf(strings.Join(words, "") != "")
	case len(words) == 3 && words[0] != "!":
		return compare(words[0], words[1], words[2])
	case words[0] == "!":
		return -decideWords(words[1:])
	case len(words) == 2 && (words[0] == "-n" || words[0] == "-z"):
		return truthOf((words[1] == "") == (words[0] == "-z"))
	}
	return undecided
}

func compare(left, operator, right string) truth {
	if operator == "=" || operator == "==" || operator == "!=" {
		return truthOf((left == right) == (operator != "!="))
	}
	x, leftErr := strconv.Atoi(left)
	y, rightErr := strconv.Atoi(right)
	// Each row lists the operators that hold when the left is less, equal and greater.
	rows := []string{"-lt -le -ne", "-eq -le -ge", "-gt -ge -ne"}
	if leftErr != nil || rightErr != nil || !among(operator, rows...) {
		return undecided
	}
	return truthOf(among(operator, rows[cmp.Compare(x, y)+1]))
}

// decideTest reads the inside of [[ ]].
func (a *analyzer) decideTest(c context, test syntax.TestExpr) (result truth) {
	a.nested(func() {
		switch test := test.(type) {
		case *syntax.Word:
			if test.Lit() == "" { // PowerShell's translation writes [[ 1 ]] for what it cannot tell
				result = decideWords([]string{a.word(c, test)})
			}
		case *syntax.ParenTest:
			result = a.decideTest(c, test.X)
		case *syntax.UnaryTest:
			if operand, isWord := test.X.(*syntax.Word); test.Op == syntax.TsNot {
				result = -a.decideTest(c, test.X)
			} else if isWord {
				result = decideWords([]string{test.Op.String(), a.word(c, operand)})
			}
		case *syntax.BinaryTest:
			result = a.decideBinary(c, test)
		}
	})
	return result
}

func (a *analyzer) decideBinary(c context, test *syntax.BinaryTest) truth {
	left, _ := test.X.(*syntax.Word)
	right, _ := test.Y.(*syntax.Word)
	switch operator := test.Op.String(); {
	case operator == "&&" || operator == "||":
		// The parser groups these to the right, whichever binds tighter, so a mix is left undecided.
		if inner, ok := test.Y.(*syntax.BinaryTest); ok && operator == "&&" && inner.Op == syntax.OrTest {
			return undecided
		} else if operator == "&&" {
			return min(a.decideTest(c, test.X), a.decideTest(c, test.Y))
		}
		return max(a.decideTest(c, test.X), a.decideTest(c, test.Y))
	case left == nil || right == nil:
		return undecided
	case operator == "=" || operator == "==":
		return a.fits(c, a.word(c, left), right)
	case operator == "!=":
		return -a.fits(c, a.word(c, left), right)
	case operator == "=~":
		return a.fitsExpression(a.word(c, left), c.textOf(right))
	default:
		return compare(a.word(c, left), operator, a.word(c, right))
	}
}

// fits returns whether a value matches any of the patterns.
func (a *analyzer) fits(c context, value string, patterns ...*syntax.Word) truth {
	result := no
	for _, pattern := range patterns {
		if c.script == nil || hasMarks(value) || strings.ContainsAny(c.textOf(pattern), "(`") {
			return undecided
		}
		if text := a.word(c, pattern); !hasMarks(text) && !strings.ContainsAny(text, "*?[") {
			result = max(result, truthOf(text == value))
		} else if matcher := a.matcher(c, pattern, "(?s)^", "$"); matcher != nil && a.spend(len(value)*len(text)) {
			result = max(result, truthOf(matcher.MatchString(value)))
		} else {
			result = max(result, undecided)
		}
	}
	return result
}

// fitsExpression reads =~ with an expression that has no quotes, escapes or variables.
func (a *analyzer) fitsExpression(value, expression string) truth {
	if hasMarks(value+expression) || len(expression) > maxEditBytes || strings.ContainsAny(strings.TrimSuffix(expression, "$"), `'"\${`) ||
		!a.spend(4*statementWork+(64+len(value))*len(expression)) {
		return undecided
	}
	matches, err := regexp.MatchString(expression, value)
	if err != nil {
		return undecided
	}
	return truthOf(matches)
}

// calculate works out the sums and comparisons with which scripts count their arguments.
func (a *analyzer) calculate(c context, expression syntax.ArithmExpr) (int, bool) {
	const maxBytes = 64
	if c.script == nil || expression == nil || len(c.textOf(expression)) > maxBytes || !isPure(c, expression) {
		return 0, false
	}
	switch expression := expression.(type) {
	case *syntax.Word:
		text := a.word(c, expression)
		if syntax.ValidName(text) {
			text = a.value(c, text)
		}
		number, err := strconv.ParseInt(text, 0, 32)
		return int(number), err == nil
	case *syntax.BinaryArithm:
		x, xKnown := a.calculate(c, expression.X)
		y, yKnown := a.calculate(c, expression.Y)
		operator := expression.Op.String()
		if holds, compares := map[string]bool{"==": x == y, "!=": x != y, "<": x < y, ">": x > y, "<=": x <= y, ">=": x >= y}[operator]; compares {
			return int(max(0, truthOf(holds))), xKnown && yKnown
		} else if operator == "-" {
			y = -y
		}
		return x + y, xKnown && yKnown && (operator == "+" || operator == "-")
	}
	return 0, false
}
