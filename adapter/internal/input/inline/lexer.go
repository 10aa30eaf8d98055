package inline

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

type tokenKind int

const (
	punctuationToken tokenKind = iota
	nameToken
	stringToken
	// commandToken is a string in backticks, where those run a shell.
	commandToken
)

type token struct {
	kind tokenKind
	text string
	line int
	// indent is the indentation of the line that it stands on.
	indent int
}

// expressionMark stands on both sides of an expression inside a string.
const expressionMark = "\x01"

func (t token) is(punctuation string) bool {
	return t.kind == punctuationToken && t.text == punctuation
}

// nesting is 1 for an opening bracket and -1 for a closing one.
func (t token) nesting() int {
	switch {
	case t.is("("), t.is("["), t.is("{"):
		return 1
	case t.is(")"), t.is("]"), t.is("}"):
		return -1
	}
	return 0
}

// lexer splits the scripting languages alike into names, strings and punctuation, without comments.
type lexer struct {
	language, rest string
	tokens         []token
	// parentheses counts the open ( and [, inside which a line break ends nothing.
	parentheses  int
	line, indent int
}

func lex(language, code string) []token {
	l := lexer{language: language, rest: code, line: 1}
	for l.rest != "" {
		before := l.rest
		switch first := l.rest[0]; {
		case first == ' ', first == '\t', first == '\r', first == '\n' && l.parentheses > 0:
			l.rest = l.rest[1:]
		case l.skipComment(), l.quoteOperator():
		case first == '"', first == '\'', first == '`':
			l.quoted("")
		case isNameByte(first):
			l.name()
		default:
			l.punctuation()
		}
		l.line += strings.Count(before[:len(before)-len(l.rest)], "\n")
	}
	return l.tokens
}

func (l *lexer) add(kind tokenKind, text string) {
	l.tokens = append(l.tokens, token{kind, text, l.line, l.indent})
}

func isNameByte(c byte) bool {
	return c == '_' || c == '$' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

func (l *lexer) punctuation() {
	text := l.rest[:1]
	l.rest = l.rest[1:]
	switch {
	case text == "(" || text == "[":
		l.parentheses++
	case text == ")" || text == "]":
		l.parentheses = max(0, l.parentheses-1)
	case text == "{":
		l.parentheses = 0 // a callback's body has statements again
	case text == ":" && strings.HasPrefix(l.rest, ":"):
		text, l.rest = ".", l.rest[1:]
	}
	if l.add(punctuationToken, text); text == "\n" {
		l.indent = len(l.rest) - len(strings.TrimLeft(l.rest, " \t"))
	}
}

func (l *lexer) skipComment() bool {
	slashes := l.language == "javascript" || l.language == "php"
	dashes := l.language == "lua" || l.language == "applescript"
	switch {
	case slashes && strings.HasPrefix(l.rest, "/*"):
		_, l.rest, _ = strings.Cut(l.rest, "*/")
	case slashes && strings.HasPrefix(l.rest, "//"), dashes && strings.HasPrefix(l.rest, "--"),
		l.rest[0] == '#' && l.language != "javascript" && l.language != "lua":
		line, _, _ := strings.Cut(l.rest, "\n")
		l.rest = l.rest[len(line):]
	default:
		return false
	}
	return true
}

// quoteOperator reads Ruby's %x(...) and %q(...), and Perl's qx(...), qq(...) and q(...).
func (l *lexer) quoteOperator() bool {
	const openers, closers = "({[</!|", ")}]>/!|"
	var operators []string
	switch l.language {
	case "ruby":
		operators = []string{"%x", "%q", "%Q"}
	case "perl":
		operators = []string{"qx", "qq", "q"}
	}
	index := slices.IndexFunc(operators, func(operator string) bool {
		return len(l.rest) > len(operator) && strings.HasPrefix(l.rest, operator)
	})
	if index < 0 {
		return false
	}
	operator := operators[index]
	opener := strings.IndexByte(openers, l.rest[len(operator)])
	if opener < 0 {
		return false
	}
	quoted := token{kind: stringToken, line: l.line, indent: l.indent}
	if strings.HasSuffix(operator, "x") {
		quoted.kind = commandToken
	}
	quoted.text, l.rest, _ = strings.Cut(l.rest[len(operator)+1:], closers[opener:opener+1])
	l.tokens = append(l.tokens, quoted)
	return true
}

func (l *lexer) name() {
	end := 1
	for end < len(l.rest) && isNameByte(l.rest[end]) {
		end++
	}
	name := l.rest[:end]
	l.rest = l.rest[end:]
	isPrefix := l.language == "python" && len(name) <= 2 && strings.Trim(strings.ToLower(name), "rbfu") == ""
	if isPrefix && l.rest != "" && (l.rest[0] == '"' || l.rest[0] == '\'') {
		l.quoted(strings.ToLower(name))
		return
	}
	l.add(nameToken, name)
}

// quoted reads a string. prefix holds the letters that Python allows before one.
func (l *lexer) quoted(prefix string) {
	quote := l.rest[:1]
	if triple := strings.Repeat(quote, 3); l.language == "python" && strings.HasPrefix(l.rest, triple) {
		quote = triple
	}
	// Ending at the line's end limits the harm of a quote inside a regular expression.
	oneLine := len(quote) == 1 && quote != "`" && (l.language == "python" || l.language == "javascript")
	opener := l.interpolation(quote, prefix)
	var text strings.Builder
	for l.rest = l.rest[len(quote):]; l.rest != "" && (!oneLine || l.rest[0] != '\n'); {
		if rest, closed := strings.CutPrefix(l.rest, quote); closed {
			l.rest = rest
			break
		}
		switch {
		case l.rest[0] == '\\' && len(l.rest) > 1:
			text.WriteString(l.escape(strings.Contains(prefix, "r")))
		case opener == "{" && strings.HasPrefix(l.rest, "{{"):
			text.WriteByte('{')
			l.rest = l.rest[2:]
		case opener != "" && strings.HasPrefix(l.rest, opener):
			text.WriteString(expressionMark + l.cutExpression(opener) + expressionMark)
		default:
			text.WriteByte(l.rest[0])
			l.rest = l.rest[1:]
		}
	}
	kind := stringToken
	if quote == "`" && (l.language == "ruby" || l.language == "perl" || l.language == "php" || l.follows("$")) {
		kind = commandToken
	}
	l.add(kind, text.String())
}

func (l *lexer) follows(name string) bool {
	return len(l.tokens) > 0 && l.tokens[len(l.tokens)-1] == token{nameToken, name, l.line, l.indent}
}

// interpolation returns the text that starts an expression inside a string, or "".
func (l *lexer) interpolation(quote, prefix string) string {
	switch {
	case strings.Contains(prefix, "f"):
		return "{"
	case l.language == "javascript" && quote == "`":
		return "${"
	case l.language == "ruby" && quote != "'":
		return "#{"
	case (l.language == "perl" || l.language == "php") && quote != "'":
		return "$"
	}
	return ""
}

// cutExpression takes the expression that opener starts inside a string.
func (l *lexer) cutExpression(opener string) (expression string) {
	if !strings.HasSuffix(opener, "{") {
		end := 1
		for end < len(l.rest) && isNameByte(l.rest[end]) {
			end++
		}
		expression, l.rest = l.rest[:end], l.rest[end:]
		return expression
	}
	end := strings.IndexAny(l.rest, "}\n")
	if end < 0 {
		l.rest = ""
		return "?"
	}
	expression, l.rest = l.rest[len(opener):end], l.rest[end+1:]
	if expression == "" || len(expression) > maxCallTokens {
		return "?"
	}
	return expression
}

// escape reads a backslash and what follows it. Only ASCII is decoded: no more can spell a command.
func (l *lexer) escape(raw bool) string {
	if letter, _, rest, err := strconv.UnquoteChar(l.rest, '"'); err == nil && !raw && letter < utf8.RuneSelf {
		l.rest = rest
		return string(letter)
	}
	pair := l.rest[:2]
	l.rest = l.rest[2:]
	if !raw && strings.ContainsAny(pair[1:], "'`$") {
		return pair[1:]
	}
	return pair
}
