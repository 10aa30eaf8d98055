package inline

import (
	"slices"
	"strings"
)

// maxValueBytes bounds a string that is built from others.
const maxValueBytes = 4096

// split returns the comma-separated expressions at the start of tokens, up to the end of the
// statement or of the brackets around them.
func split(tokens []token) [][]token {
	var items [][]token
	start, depth, end := 0, 0, len(tokens)
	for i, t := range tokens {
		if depth += t.nesting(); depth < 0 || depth == 0 && (t.is(";") || t.is("\n")) {
			end = i
			break
		}
		if depth == 0 && t.is(",") {
			items, start = append(items, tokens[start:i]), i+1
		}
	}
	if start < end {
		items = append(items, tokens[start:end])
	}
	return items
}

// words returns the items of a list, or the one string that an expression gives.
func (s *scanner) words(expression []token) []string {
	if len(expression) == 1 && expression[0].kind == nameToken && s.variables[expression[0].text] != nil {
		return slices.Clone(s.variables[expression[0].text])
	}
	if len(expression) == 0 || !expression[0].is("[") && (!expression[0].is("(") || len(split(expression[1:])) < 2) {
		return []string{s.text(expression)}
	}
	var words []string
	for _, item := range split(expression[1:]) {
		words = append(words, s.text(item))
	}
	return words
}

// text returns the string that an expression gives: its terms, joined by + or by a path's slash.
func (s *scanner) text(expression []token) string {
	text, start, depth := "", 0, 0
	for i, t := range expression {
		depth += t.nesting()
		concatenates := t.is("+") || t.is("/") || t.is(".") && (s.language == "perl" || s.language == "php")
		if depth == 0 && concatenates {
			text, start = text+s.term(expression[start:i]), i+1
			if t.is("/") {
				text += "/"
			}
			if len(text) > maxValueBytes {
				return s.Unknown
			}
		}
	}
	return text + s.term(expression[start:])
}

func (s *scanner) term(tokens []token) string {
	var spelled strings.Builder
	for i, t := range tokens {
		if t.is("(") {
			return s.result(spelled.String(), tokens[i+1:])
		}
		spelled.WriteString(t.text)
	}
	name := spelled.String()
	if value, ok := s.argument(name); ok {
		return value
	}
	switch {
	case len(tokens) == 0:
		return ""
	case !slices.ContainsFunc(tokens, func(t token) bool { return t.kind != stringToken }):
		return s.fill(name)
	case tokens[0].kind == stringToken && tokens[1].is("%"):
		return strings.ReplaceAll(strings.Replace(s.fill(tokens[0].text), "%s", s.text(tokens[2:]), 1), "%s", s.Unknown)
	case slices.Contains([]string{"os.environ[HOME]", "process.env.HOME", "ENV[HOME]", "$ENV{HOME}", "Dir.home"}, name):
		return s.Home
	case strings.HasPrefix(name, "process.env.") && len(tokens) == 8 && tokens[7].kind == stringToken: // with a default, after || or ??
		return s.fill(tokens[7].text)
	case len(s.variables[name]) == 1:
		return s.variables[name][0]
	}
	return s.Unknown
}

// result returns what a call gives, for the few that only build a path or pass a string on.
func (s *scanner) result(callee string, rest []token) string {
	args := split(rest)
	switch method := callee[strings.LastIndexByte(callee, '.')+1:]; method {
	case "home", "homedir":
		return s.chained(s.Home, rest)
	case "require":
		if slices.ContainsFunc(rest, func(t token) bool { return t.text == "homedir" }) {
			return s.Home
		}
	case "getenv", "get":
		if len(args) > 0 && s.text(args[0]) == "HOME" {
			return s.Home
		} else if len(args) == 2 && (method == "getenv" || strings.HasSuffix(callee, "environ.get")) {
			return s.chained(s.text(args[1]), rest)
		}
	case "format":
		text := s.fill(strings.TrimSuffix(callee, ".format"))
		for _, arg := range args {
			text = strings.Replace(text, "{}", s.text(arg), 1)
		}
		if strings.Contains(callee, "{}") && !strings.Contains(text, "{") && len(text) <= maxValueBytes {
			return text
		}
	case "split":
		if words := s.variables[strings.TrimSuffix(callee, ".split")]; len(words) == 1 && len(args) == 0 {
			return words[0]
		}
		if literal := strings.TrimSuffix(callee, ".split"); strings.Contains(literal, " ") {
			return s.fill(literal)
		}
		fallthrough
	case "", "Path", "str", "text", "expanduser", "abspath", "realpath", "expand_path", "resolve", "join":
		parts := make([]string, len(args))
		for i, arg := range args {
			parts[i] = s.text(arg)
		}
		joined := strings.Join(parts, "/")
		if strings.HasPrefix(method, "expand") {
			joined = s.withHome(joined)
		}
		if joined != "" && len(joined) <= maxValueBytes {
			return s.chained(joined, rest)
		}
	}
	return s.Unknown
}

func (s *scanner) withHome(name string) string {
	if name == "~" || strings.HasPrefix(name, "~/") {
		return s.Home + name[1:]
	}
	return name
}

// chained returns what becomes of a call's value through the methods after its closing bracket.
func (s *scanner) chained(value string, rest []token) string {
	depth := 0
	for i, t := range rest {
		if depth += t.nesting(); depth >= 0 {
			continue
		}
		if i+2 >= len(rest) {
			break
		}
		args := rest[min(i+4, len(rest)):]
		switch rest[i+2].text {
		case "expanduser":
			return s.chained(s.withHome(value), args)
		case "resolve", "absolute":
			return s.chained(value, args)
		case "joinpath":
			for _, arg := range split(args) {
				value += "/" + s.text(arg)
			}
			return s.chained(value, args)
		}
		return s.Unknown
	}
	return value
}
