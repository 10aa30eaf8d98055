package powershell

import "strings"

// statements reads up to and including closer, or to the end if it is 0.
func (t *translator) statements(closer byte) string {
	var script strings.Builder
	t.eachStatement(closer, func(from string, v value) { script.WriteString(t.printed(from, v) + "\n") })
	return script.String()
}

func (t *translator) eachStatement(closer byte, use func(from string, v value)) {
	defer t.descend()()
	for t.skipLines(); t.rest != ""; t.skipLines() {
		switch from := t.rest; {
		case closer != 0 && t.take(string(closer)):
			return
		case t.take(";"):
		case t.atAny(")}]|"):
			t.giveUp(t.rest)
			t.rest = t.rest[1:]
		default:
			use(from, t.statement())
			if len(t.rest) == len(from) {
				t.giveUp(t.takeUntil(" \n;"))
			}
		}
	}
}

// printed returns a value as a statement.
func (t *translator) printed(from string, v value) string {
	if v.command != "" {
		return v.command
	}
	return t.site(from) + "Write-Output " + v.words
}

// group reads the statements in brackets, as a value.
func (t *translator) group(from string) value {
	var items []value
	t.eachStatement(')', func(_ string, v value) { items = append(items, v) })
	if len(items) == 1 {
		items[0].command, items[0].variable = "", ""
		return items[0]
	}
	var script strings.Builder
	for _, item := range items {
		if item.command != "" { // it may set what the next one reads
			for _, item := range items {
				script.WriteString(t.printed(from, item) + "\n")
			}
			return t.output(from, script.String())
		}
	}
	return list(items...)
}

// statement reads a control statement, an assignment, or pipelines joined by && and ||.
func (t *translator) statement() value {
	from := t.rest
	if script, ok := t.control(); ok {
		return t.run(from, script)
	}
	v := t.pipeline()
	if !t.atAny("&") && !t.at("||") {
		return v
	}
	var script strings.Builder
	script.WriteString("{ " + t.printed(from, v) + "\n}")
	for t.take("&&") || t.take("||") { // either way, what follows may not run
		t.skipLines()
		next := t.rest
		script.WriteString(" && { " + t.printed(next, t.pipeline()) + "\n}")
	}
	t.take("&")
	return t.run(from, script.String())
}

// pipeline reads commands joined by |. The first may be an expression, or the target of an assignment.
func (t *translator) pipeline() value {
	from := t.rest
	var first value
	var upstream feed
	if t.atExpression() {
		first = t.expression(true)
		if script, ok := t.assignment(from, first); ok {
			return t.run(from, script)
		}
		if redirections := t.redirections(); redirections != "" {
			first = t.run(from, t.printed(from, first)+redirections)
		}
		upstream.piped = true
	} else {
		first = t.run(from, t.command(&upstream))
	}
	stages := []string{t.printed(from, first)}
	for !t.at("||") && t.takeAfterLines("|") {
		t.skipLines()
		stages = append(stages, t.command(&upstream))
	}
	if len(stages) == 1 {
		return first
	}
	return t.run(from, strings.Join(stages, " | "))
}

// redirections reads any number of >, >> and 2>&1.
func (t *translator) redirections() string {
	var bash strings.Builder
	for {
		t.skipSpace()
		from, operator := t.rest, " >"
		if t.atAny("23456") {
			operator = " 2>"
		}
		if t.atAny("123456*") {
			t.rest = t.rest[1:]
		}
		if !t.take(">") {
			t.rest = from
			return bash.String()
		}
		if t.take(">") {
			operator += ">"
		}
		if t.skipSpace(); t.take("&1") || t.take("&2") {
			continue
		}
		if target := t.bareWord(); target.constant && target.literal == "" { // $null
			bash.WriteString(operator + "/dev/null")
		} else {
			bash.WriteString(operator + target.text)
		}
	}
}
