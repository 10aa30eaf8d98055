package shell

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// maxEditBytes bounds the values and patterns that ${x%y} and its kind are worked out for.
const maxEditBytes = 1024

// parameter expands $name or ${name...} to one value, or to each of an array's.
func (a *analyzer) parameter(c context, p *syntax.ParamExp) []string {
	if values, ok := a.zshParameter(c, p); ok {
		return values
	}
	name := p.Param.Value
	if p.Excl && p.Index == nil && p.Names == 0 {
		name = a.value(c, name)
	}
	values := a.selected(c, name, p.Index)
	edited, ok := values, !p.Length && !p.Width && p.Names == 0 && (!p.Excl || p.Index == nil)
	switch {
	case p.Slice != nil:
		edited, ok = a.slice(c, p, values)
	case p.Repl != nil:
		edited, ok = a.replace(c, p.Repl, values)
	case p.Exp != nil:
		edited, ok = a.operate(c, p, name, values)
	}
	if !ok {
		return []string{a.unknown(c.textOf(p), a.producers(slices.Concat(values, edited, []string{name})...))}
	}
	return edited
}

func isList(p *syntax.ParamExp) bool {
	subscript, _ := p.Index.(*syntax.Word)
	return p.Param != nil && p.Param.Value == "@" || subscript != nil && subscript.Lit() == "@"
}

// operand expands the word after an operator, where the parser is less exact than bash about quotes.
func (a *analyzer) operand(c context, word *syntax.Word) string {
	text := a.word(c, word)
	a.checkExpandedAgain(c, "a quoted substitution inside ${...}", text)
	return text
}

// selected returns the values that a name and its subscript pick.
func (a *analyzer) selected(c context, name string, index syntax.ArithmExpr) []string {
	position, err := strconv.Atoi(name)
	word, _ := index.(*syntax.Word)
	switch {
	case name == "@":
		return a.lookup(c, paramsName)
	case name == "#":
		return []string{a.argumentCount(c)}
	case name == "*":
		return []string{strings.Join(a.lookup(c, paramsName), " ")}
	case err == nil && position > 0:
		return a.element("$"+name, a.lookup(c, paramsName), position-1)
	case index == nil:
		values := a.lookup(c, name)
		return values[:min(1, len(values))]
	case word != nil && word.Lit() == "@":
		return a.lookup(c, name)
	case word != nil && word.Lit() == "*":
		return []string{strings.Join(a.lookup(c, name), " ")}
	}
	position, ok := a.number(c, index)
	values := a.lookup(c, name)
	if !ok || position < 0 {
		return []string{a.oneOf("${"+name+"[…]}", append(slices.Clip(values), a.unknown("${"+name+"[…]}", nil)))}
	}
	return a.element("${"+name+"["+strconv.Itoa(position)+"]}", values, position)
}

// element returns one of a list. After a hole, which may be any number of items, positions are lost.
func (a *analyzer) element(source string, values []string, position int) []string {
	for i, value := range values {
		if i == position {
			return values[i : i+1]
		}
		if hasHoles(value) && i == len(values)-1 {
			return []string{a.unknown(source, a.producers(value))}
		}
	}
	return nil
}

// number returns the value of an expression that is a plain number.
func (a *analyzer) number(c context, expression syntax.ArithmExpr) (int, bool) {
	if word, ok := expression.(*syntax.Word); ok {
		if number, err := strconv.ParseInt(word.Lit(), 0, 32); err == nil {
			return int(number), true
		}
	}
	if expression != nil {
		a.arithmetic(c, expression)
	}
	return 0, false
}

// slice expands ${x:start:length}, of a string or of a list.
func (a *analyzer) slice(c context, p *syntax.ParamExp, values []string) ([]string, bool) {
	start, startOK := a.number(c, p.Slice.Offset)
	length, lengthOK := a.number(c, p.Slice.Length)
	if p.Slice.Length == nil {
		length, lengthOK = maxWork, true
	}
	subscript, _ := p.Index.(*syntax.Word)
	switch {
	case !startOK || !lengthOK || start < 0 || length < 0 || p.Param.Value == "*":
		return nil, false
	case p.Param.Value == "@":
		values = slices.Concat(a.lookup(c, "0"), values)
	case subscript == nil || subscript.Lit() != "@":
		edited, ok := edit(values, func(value string) string { return string(part([]rune(value), start, length)) })
		return edited, ok && p.Index == nil
	}
	skipped := part(values, 0, start)
	if p.Param.Value == "@" {
		skipped = part(skipped, 1, start)
	}
	return part(values, start, length), !slices.ContainsFunc(skipped, startsWithHole)
}

func part[T any](items []T, start, length int) []T {
	return items[min(start, len(items)):min(start+length, len(items))]
}

// edit changes each value, if all are known.
func edit(values []string, change func(string) string) ([]string, bool) {
	edited := make([]string, len(values))
	for i, value := range values {
		if !isExact(value) || len(value) > maxEditBytes || len(values) > maxRounds {
			return nil, false
		}
		edited[i] = change(value)
	}
	return edited, true
}

// matcher compiles a pattern between two anchors. It returns nil for one that cannot be known.
func (a *analyzer) matcher(c context, word *syntax.Word, before, after string) *regexp.Regexp {
	text := a.operand(c, word)
	if word != nil && word.Lit() != "" {
		text = word.Lit() // with its backslashes
	} else if strings.ContainsAny(text, `*?[\`) {
		return nil // which wildcards were quoted is lost
	}
	if hasMarks(text) || len(text) > maxEditBytes || !a.spend(4*statementWork+64*len(text)) {
		return nil
	}
	expression, err := pattern.Regexp(text, 0)
	if err != nil {
		return nil
	}
	matcher, _ := regexp.Compile(before + "(?:" + expression + ")" + after)
	return matcher
}

func (a *analyzer) replace(c context, replacement *syntax.Replace, values []string) ([]string, bool) {
	matcher, with := a.matcher(c, replacement.Orig, "", ""), a.operand(c, replacement.With)
	if matcher == nil || replacement.Orig == nil || strings.Contains(with, "&") || len(with) > maxEditBytes ||
		strings.IndexAny(c.textOf(replacement.Orig), "#%") == 0 {
		return []string{with}, false
	}
	return edit(values, func(value string) string {
		if replacement.All && a.spend(len(value)*len(with)) {
			return matcher.ReplaceAllLiteralString(value, with)
		}
		if found := matcher.FindStringIndex(value); found != nil {
			return value[:found[0]] + with + value[found[1]:]
		}
		return value
	})
}

func (a *analyzer) operate(c context, p *syntax.ParamExp, name string, values []string) ([]string, bool) {
	switch operator := p.Exp.Op.String(); operator {
	case "-", ":-", "=", ":=", "+", ":+":
		return a.fallBack(c, p, name, values), true
	case "?", ":?":
		a.operand(c, p.Exp.Word)
		return values, true
	case "#", "##", "%", "%%":
		matcher := a.matcher(c, p.Exp.Word, "^", "$")
		if matcher == nil {
			return nil, false
		}
		return edit(values, func(value string) string {
			a.spend(len(value) * len(value))
			return trim(value, operator, matcher)
		})
	case ",,", "^^":
		if p.Exp.Word == nil && operator == ",," {
			return edit(values, strings.ToLower)
		} else if p.Exp.Word == nil {
			return edit(values, strings.ToUpper)
		}
	}
	if a.operand(c, p.Exp.Word) == "P" {
		a.runHidden(c, "a value expanded as a prompt", strings.Join(values, " "))
	}
	return nil, false
}

// trim removes the shortest or longest start (#, ##) or end (%, %%) that matches.
func trim(value, operator string, matcher *regexp.Regexp) string {
	for i := range len(value) + 1 {
		cut := i
		if operator == "##" || operator == "%" {
			cut = len(value) - i
		}
		if operator[0] == '#' && matcher.MatchString(value[:cut]) {
			return value[cut:]
		}
		if operator[0] == '%' && matcher.MatchString(value[cut:]) {
			return value[:cut]
		}
	}
	return value
}

// fallBack expands ${x:-word}, ${x:=word} and ${x:+word}. If x is unknown, either side may be the value.
func (a *analyzer) fallBack(c context, p *syntax.ParamExp, name string, values []string) []string {
	operator, value := p.Exp.Op.String(), strings.Join(values, " ")
	_, undecided := a.onlyHole(value)
	usesWord := len(values) == 0 || value == "" && operator[0] == ':'
	if strings.HasSuffix(operator, "+") {
		usesWord, values, value = !usesWord, []string{""}, ""
	}
	var word string
	a.maybe(func() { word = a.operand(c, p.Exp.Word) })
	if source := c.textOf(p); p.Exp.Word != nil && strings.ContainsAny(c.textOf(p.Exp.Word), `'"\`) && strings.ContainsAny(word, defaultIFS) {
		a.gap(c, facts.GapUnknownWord, source, nil) // its quotes would change how it splits
	}
	switch {
	case undecided:
		values = []string{a.oneOf(c.textOf(p), []string{value, word})}
	case usesWord:
		values = []string{word}
	default:
		return values
	}
	if strings.HasSuffix(operator, "=") {
		a.set(c, name, values...)
	}
	return values
}
