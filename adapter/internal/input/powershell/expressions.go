package powershell

import (
	"slices"
	"strconv"
	"strings"
)

// atExpression reports whether a statement starts with a value, and not with a command's name.
func (t *translator) atExpression() bool {
	if t.atAny("0123456789") { // but 7z is a program
		from := t.rest
		name := t.takeName("")
		t.rest = from
		unit := strings.TrimLeft(name, "0123456789")
		return unit == "" || among(unit, "kb mb gb tb d l") || strings.HasPrefix(name, "0x")
	}
	return t.atAny(`$(@'"[{!+-,`)
}

// expression reads operands and the operators between them. In a method's arguments a comma is none.
func (t *translator) expression(commas bool) value {
	from := t.rest
	operands := []value{t.operand(commas)}
	var operators []string
	for operator := t.operator(); operator != ""; operator = t.operator() {
		t.skipLines()
		operators, operands = append(operators, operator), append(operands, t.operand(commas))
	}
	switch operators = slices.Compact(operators); {
	case len(operators) == 0:
		return operands[0]
	case len(operators) > 1:
	case operators[0] == "+":
		return sum(operands)
	case len(operands) == 2 && among(strings.ToLower(operators[0]), "-eq -ne"):
		result := t.unknown(from, operands...)
		if result.test = equals(operands[0], operands[1]); strings.EqualFold(operators[0], "-ne") {
			result.test = strings.Replace(result.test, " == [", " != [", 1)
		}
		return result
	case operators[0] == "-f" && len(operands) == 2:
		return t.compute(from, "format", word(operands[0].text), operands[1])
	case operators[0] == "-join" && len(operands) == 2:
		return t.compute(from, "join", word(operands[1].text), operands[0])
	}
	return t.unknown(from, operands...)
}

// sum adds items to a list, or text to anything else.
func sum(operands []value) value {
	if operands[0].items != nil {
		return list(operands...)
	}
	return concatenated(operands)
}

// operator takes a binary operator, if one is next.
func (t *translator) operator() string {
	t.skipSpace()
	from := t.rest
	switch {
	case isParameter(t.rest) && t.take("-"):
		return "-" + t.takeName("")
	case t.at("??="), len(from) > 1 && from[1] == '=', t.at("*>"):
	case t.take(".."), t.take("??"):
		return from[:2]
	case t.atAny("+-*/%?:"):
		t.rest = t.rest[1:]
		return from[:1]
	}
	return ""
}

func (t *translator) operand(commas bool) value {
	items := []value{t.unary()}
	for t.skipSpace(); commas && t.take(","); t.skipSpace() {
		t.skipLines()
		items = append(items, t.unary())
	}
	if len(items) == 1 {
		return items[0]
	}
	return list(items...)
}

func (t *translator) unary() value {
	t.skipSpace()
	from := t.rest
	if !t.atAny("-+!,[") {
		return t.postfix()
	}
	defer t.descend()()
	switch {
	case t.take(","):
		return list(t.unary())
	case isParameter(t.rest) && t.take("-"): // -not, -join
		t.takeName("")
	case !t.at("["):
		t.rest = t.rest[min(1, len(t.rest)):]
	default:
		name := t.typeName()
		if t.at("::") {
			return t.members(from, name, constant(name))
		}
		if t.skipSpace(); !t.atAny(`$(@'"[{0123456789`) {
			return constant(name)
		}
		if !among(name, "bool boolean int long char void") { // other casts keep a path or a command as it is
			return t.unary()
		}
	}
	operand := t.unary()
	result := t.unknown(from, operand)
	result.variable = operand.variable // [int]$n = 1
	return result
}

// typeName reads [System.IO.File] or an attribute, and returns the last name in lower case.
func (t *translator) typeName() string {
	end := 0
	for open := 0; t.at("[") && end < len(t.rest) && (end == 0 || open > 0); end++ {
		switch c := t.rest[end]; c {
		case '[':
			open++
		case ']':
			open--
		case '\'', '"':
			end += 1 + strings.IndexByte(t.rest[end+1:], c)
		}
	}
	name := strings.Trim(t.rest[:end], "[]")
	t.rest = t.rest[end:]
	return lastName(name)
}

func lastName(typeName string) string {
	return strings.ToLower(typeName[strings.LastIndexByte(typeName, '.')+1:])
}

func (t *translator) postfix() value {
	from := t.rest
	return t.members(from, "", t.primary())
}

func (t *translator) primary() value {
	switch from := t.rest; {
	case t.atHereString():
		return t.hereString()
	case t.take("'"):
		return t.singleQuoted()
	case t.take(`"`):
		return t.expandable(`"`)
	case t.take("@("):
		return list(t.group(from).each()...)
	case t.take("$("), t.take("("):
		return t.group(from)
	case t.take("@{"):
		return t.hashTable(from)
	case t.take("{"): // whoever gets a block may run it
		leave := t.enterScope()
		start, _ := t.pass(t.paramBlock(), nil)
		script := start + t.statements('}')
		leave()
		return t.unknown(from, t.output(from, script))
	case t.take("$"):
		return t.variable()
	}
	from := t.rest
	t.takeName("")
	if len(t.rest) > 1 && t.rest[1] >= '0' && t.rest[1] <= '9' && t.take(".") {
		t.takeName("")
	}
	text := from[:len(from)-len(t.rest)]
	if text == "" || text[0] > '9' { // not a number: what is left is read as a command
		t.giveUp(from)
		t.rest = from
		return constant("")
	}
	return constant(text)
}

func (t *translator) hashTable(from string) value {
	defer t.descend()()
	entries, parts := []argument{}, []value{}
	for t.skipLines(); t.rest != "" && !t.take("}"); t.skipLines() {
		if t.take(";") {
			continue
		}
		var key value
		if t.atAny(`$('"`) {
			key = t.postfix()
		} else {
			key = constant(t.takeUntil(" \t\n=;}"))
		}
		if !t.takeAfterLines("=") {
			t.giveUp(from)
			continue
		}
		t.skipLines()
		item := t.statement()
		entries, parts = append(entries, argument{name: key.literal, value: item, attached: true}), append(parts, key, item)
	}
	table := t.unknown(from, parts...)
	table.entries = entries
	return table
}

// members reads the .Name, ::Name(...) and [index] after a value, or after a type if one is named.
func (t *translator) members(from, typeName string, v value) value {
	for links := 0; t.within(links, MaxDepth); links, typeName = links+1, "" {
		switch {
		case t.take("++"), t.at("--") && v.variable != "" && t.take("--"):
			return t.run(from, t.assign(from, v, t.unknown(from)))
		case t.take("["):
			v = t.element(from, v)
		case len(t.rest) > 1 && (isNameRune(rune(t.rest[1])) || strings.ContainsAny(t.rest[1:2], `$'"(`)) && t.take("."),
			t.take("?."), t.take("::"):
			v = t.member(from, typeName, v)
		default:
			return v
		}
	}
	return v
}

func (t *translator) element(from string, of value) value {
	defer t.descend()()
	index := t.expression(true)
	t.takeAfterLines("]")
	position, err := strconv.Atoi(index.literal)
	name, isArray := strings.CutSuffix(of.words, `[@]}"`)
	switch {
	case index.constant && of.entries != nil:
		return t.property(from, of, strings.ToLower(index.literal))
	case err == nil && of.variable == "args":
		return word(`"${` + strconv.Itoa(position+1) + `}"`)
	case err == nil && isArray && of.variable != "" && of.items != nil:
		return word(name + "[" + index.literal + `]}"`)
	}
	return t.unknown(from, of, index)
}

func (t *translator) member(from, typeName string, of value) value {
	defer t.descend()()
	name := t.takeName("")
	if name == "" {
		computed := t.primary()
		if name = strings.ToLower(computed.literal); !computed.constant {
			of = t.unknown(from, of, computed)
		}
	}
	var args []value
	switch {
	case t.at("{") && among(name, "foreach where"):
		args = append(args, t.primary())
	case t.take("("):
		for t.skipLines(); t.rest != "" && !t.take(")"); t.skipLines() {
			before := len(t.rest)
			args = append(args, t.expression(false))
			if t.takeAfterLines(","); len(t.rest) == before {
				break
			}
		}
	default:
		return t.property(from, of, name)
	}
	t.doubtKeys(bashName(of.variable))
	return t.method(from, typeName, of, name, args)
}
