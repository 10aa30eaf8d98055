package just

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

func tokenize(text string) []string {
	tokens, _ := cutStatement(text)
	return tokens
}

// cutStatement returns the tokens up to the end of a line that is outside brackets. Strings keep their quotes.
func cutStatement(text string) (tokens []string, rest string) {
	for depth := 0; text != ""; {
		length := tokenLength(text)
		token := text[:length]
		text = text[length:]
		if token == "\n" && depth <= 0 {
			break
		}
		if depth += nesting(token); strings.IndexByte(" \t\n#\\", token[0]) < 0 {
			tokens = append(tokens, token)
		}
	}
	return tokens, text
}

func tokenLength(text string) int {
	switch two := text[:min(2, len(text))]; {
	case slices.Contains([]string{":=", "==", "!=", "=~", "&&", "||", "\\\n"}, two):
		return 2
	case text[0] == '#':
		line, _, _ := strings.Cut(text, "\n")
		return len(line)
	case isString(text):
		return stringLength(text)
	}
	end := 0
	for end < len(text) && (isNameByte(text[end]) || strings.HasPrefix(text[end:], "::")) {
		if end++; text[end-1] == ':' {
			end++
		}
	}
	return max(1, end)
}

func stringLength(text string) int {
	quote := text[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text, triple) {
		quote = triple
	}
	for i := len(quote); i < len(text); i++ {
		if strings.HasPrefix(text[i:], quote) {
			return i + len(quote)
		} else if text[i] == '\\' && quote[0] == '"' {
			i++
		}
	}
	return len(text)
}

func isNameByte(c byte) bool {
	return c == '_' || c == '-' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

func isString(token string) bool { return token != "" && strings.IndexByte("\"'`", token[0]) >= 0 }

func nesting(token string) int {
	switch token {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}

// scope is a place in a module, with the parameters of the recipe there.
type scope struct {
	*module
	at         task.Step
	parameters map[string]string
}

func (s scope) evaluate(tokens []string) string {
	if len(tokens) == 0 {
		return ""
	}
	return (&parser{scope: s, rest: tokens}).expression()
}

func (m *module) variable(name string) string {
	if value, ok := m.values[name]; ok {
		return value
	}
	m.values[name] = m.Unknown("{{" + name + "}}") // also what a variable that needs itself finds
	if m.Spend(len(m.assignments)) {
		if index := slices.IndexFunc(m.assignments, func(a assignment) bool { return a.name == name }); index >= 0 {
			s := scope{module: m, at: m.assignments[index].at}
			s.at.Dir = m.dir
			m.values[name] = s.evaluate(m.assignments[index].tokens)
		}
	}
	return m.values[name]
}

// parser works out an expression as it reads it.
type parser struct {
	scope
	rest []string
}

func (p *parser) next() string {
	if len(p.rest) == 0 {
		return ""
	}
	token := p.rest[0]
	p.rest = p.rest[1:]
	return token
}

func (p *parser) accept(token string) bool {
	found := len(p.rest) > 0 && p.rest[0] == token
	if found {
		p.next()
	}
	return found
}

func (p *parser) expression() string {
	if p.depth++; p.depth > 2*task.MaxDepth {
		p.Unread("what is nested too deeply in " + p.file)
		p.rest = nil
	}
	value := p.value()
	for p.Spend(16+len(value)) && len(p.rest) > 0 {
		if p.accept("/") {
			value += "/"
		} else if !p.accept("+") {
			break
		}
		value += p.value()
	}
	p.depth--
	return value
}

func (p *parser) value() string {
	if len(p.rest) == 0 || p.rest[0] == "/" {
		return ""
	}
	switch token := p.next(); {
	case token[0] == '`':
		return p.output(unquote(token))
	case isString(token):
		return unquote(token)
	case token == "if":
		return p.conditional()
	case nesting(token) > 0:
		value := p.expression()
		p.next()
		return value
	case p.accept("("):
		var args []string
		for len(p.rest) > 0 && !p.accept(")") && p.Spend(16) {
			args = append(args, p.expression())
			p.accept(",")
		}
		return p.call(token, append(args, "", ""))
	default:
		if value, ok := p.parameters[token]; ok {
			return value
		}
		return p.variable(token)
	}
}

func (p *parser) output(command string) string {
	step := p.at
	step.Text = command
	return p.Output(step)
}

func (p *parser) conditional() string {
	left, operator, right := p.expression(), p.next(), p.expression()
	then := p.expression()
	p.accept("else")
	otherwise := p.expression()
	switch {
	case operator != "==" && operator != "!=", !p.IsKnown(left + right):
		return p.OneOf("{{if …}}", []string{then, otherwise})
	case (left == right) == (operator == "=="):
		return then
	}
	return otherwise
}

// call works out the functions that name places and variables. There are at least two args.
func (p *parser) call(name string, args []string) string {
	switch strings.TrimSuffix(strings.TrimSuffix(name, "_native"), "ectory") {
	case "justfile":
		return p.file
	case "justfile_dir", "source_dir":
		return path.Dir(p.file)
	case "invocation_dir":
		return p.startDir
	case "just_executable":
		return "just"
	case "home_dir":
		return p.call("env", []string{"HOME", ""})
	case "env", "env_var", "env_var_or_default":
		value, _ := p.Getenv(args[0])
		return cmp.Or(value, args[1], p.Unknown("$"+args[0]))
	case "quote":
		return task.Quote(args[0])
	case "join":
		return path.Join(args...)
	case "absolute_path", "canonicalize":
		if p.IsKnown(args[0]) {
			return task.Join(p.dir, args[0])
		}
	case "shell":
		return p.output(args[0])
	}
	return p.Unknown("{{" + name + "(…)}}")
}
