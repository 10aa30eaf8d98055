package powershell

import "strings"

// nothing is a bash command that does nothing, and whose result the analysis does not assume.
const nothing = "[[ 1 ]]"

const keywords = "if foreach for while do switch try trap function filter return throw exit " +
	"begin process end clean class enum using"

// control reads a statement that starts with a keyword. A block may or may not run, unless a
// script's known arguments settle its condition.
func (t *translator) control() (string, bool) {
	if t.at(":") { // a loop's label
		t.takeUntil(" \t\n")
	}
	from := t.rest
	switch keyword := t.takeKeyword(keywords); keyword {
	case "":
		return "", false
	case "if":
		return t.ifChain(), true
	case "foreach":
		return t.forEach(), true
	case "for", "while":
		return loop(t.condition(), t.block()), true
	case "do":
		body := t.block()
		t.takeKeyword("while until")
		return loop(nothing, body+t.condition()), true
	case "switch":
		return t.switchCases(), true
	case "try", "trap":
		return t.handlers(), true
	case "function", "filter":
		return t.function(), true
	case "return", "throw", "exit":
		return t.jump(from, keyword), true
	case "begin", "process", "end", "clean":
		if t.skipLines(); !t.at("{") { // a command of that name
			t.rest = from
			return "", false
		}
		return "{ " + t.block() + "}", true
	}
	t.giveUp(t.takeUntil("{\n;")) // the commands in a class's methods count as if they ran
	return maybe(t.block()), true
}

func maybe(script string) string { return "if " + nothing + "; then " + script + "\nfi" }

func loop(condition, body string) string { return "while " + condition + "\ndo " + body + "\ndone" }

// block reads statements in braces. The result is never empty, and ends its line.
func (t *translator) block() string {
	if !t.takeAfterLines("{") {
		return nothing + "\n"
	}
	return nothing + "\n" + t.statements('}')
}

// condition reads statements in round brackets, whose values are tested and not printed.
func (t *translator) condition() string {
	var script strings.Builder
	var tests []string
	if t.takeAfterLines("(") {
		t.eachStatement(')', func(_ string, v value) {
			script.WriteString(v.discarded() + "\n")
			tests = append(tests, v.asTest())
		})
	}
	if len(tests) == 1 && tests[0] != "" {
		return tests[0]
	}
	return script.String() + nothing
}

func (t *translator) ifChain() string {
	var script strings.Builder
	script.WriteString("if " + t.condition() + "\nthen " + t.block())
	for t.takeKeyword("elseif") != "" {
		script.WriteString("elif " + t.condition() + "\nthen " + t.block())
	}
	if t.takeKeyword("else") != "" {
		script.WriteString("else " + t.block())
	}
	return script.String() + "fi"
}

func (t *translator) forEach() string {
	if !t.takeAfterLines("(") {
		return maybe(t.block())
	}
	t.skipLines()
	name := t.target(t.unary())
	t.takeKeyword("in")
	items := t.group(t.rest)
	return "for " + name + " in " + items.words + "; do " + t.block() + "done"
}

// switchCases reads each pattern and each block of a switch, with $_ as its subject.
func (t *translator) switchCases() string {
	var subjects []value
	plain := true
	for t.skipLines(); t.rest != "" && !t.atAny("{;)}|&"); t.skipLines() {
		if option := t.bareWord(); !strings.HasPrefix(option.literal, "-") {
			subjects = append(subjects, option)
		} else {
			plain = false
		}
	}
	defer t.descend()()
	var script strings.Builder
	t.take("{")
	for t.skipLines(); t.rest != "" && !t.take("}"); t.skipLines() {
		if t.take(";") {
			continue
		}
		pattern := t.bareWord()
		if test := equals(value{variable: "_", text: `"$_"`}, pattern); plain && test != "" && !strings.EqualFold(pattern.literal, "default") {
			script.WriteString("if [[ " + test + " ]]; then " + t.block() + "fi\n")
		} else {
			script.WriteString(pattern.discarded() + "\n" + maybe(t.block()) + "\n")
		}
	}
	return "for _ in " + wordsOf(subjects) + "; do " + script.String() + nothing + "; done"
}

// handlers reads try, catch and finally, or a trap.
func (t *translator) handlers() string {
	var script strings.Builder
	for more := true; more; more = t.takeKeyword("catch finally") != "" {
		for t.skipLines(); t.at("[") || t.take(","); t.skipLines() {
			t.typeName()
		}
		script.WriteString(maybe(t.block()) + "\n")
	}
	return "{ " + script.String() + "}"
}

func (t *translator) jump(from, keyword string) string {
	defer t.descend()()
	script := ""
	if t.rest != "" && !t.atAny("\n;)}") {
		if result := t.statement(); keyword == "return" {
			script = t.printed(from, result) + "\n"
		} else {
			script = result.discarded() + "\n"
		}
	}
	if keyword == "throw" {
		keyword = "exit"
	}
	return "{ " + script + t.site(from) + keyword + "; }"
}
