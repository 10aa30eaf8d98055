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
	s.work += len(expression)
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

// term returns the value of a literal, a name or a call, with the members that follow it.
func (s *scanner) term(tokens []token) string {
	if len(tokens) > 1 && (tokens[0].text == "new" || tokens[0].text == "await") && tokens[0].kind == nameToken {
		tokens = tokens[1:]
	}
	if len(tokens) > 2 && tokens[0].kind == nameToken && tokens[1].is(".") && len(s.variables[tokens[0].text]) == 1 {
		if value := s.members(s.variables[tokens[0].text][0], tokens[1:]); value != s.Unknown {
			return value
		}
	}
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
	case slices.Contains([]string{"os.environ[HOME]", "process.env.HOME", "ENV[HOME]", "$ENV{HOME}", "Dir.home"}, name),
		name == "HOME" && s.variables[name] == nil: // as const { HOME } = process.env leaves it
		return s.Home
	case strings.HasPrefix(name, "process.env.") && len(tokens) == 8 && tokens[7].kind == stringToken: // with a default, after || or ??
		return s.fill(tokens[7].text)
	case len(s.variables[name]) == 1:
		return s.variables[name][0]
	case slices.Contains([]string{"__file__", "__FILE__", "__filename"}, name):
		return s.File
	case slices.Contains([]string{"__dirname", "__dir__", "__DIR__", "import.meta.dirname"}, name):
		return s.parent(s.File)
	}
	return s.Unknown
}

// result returns what a call gives, for the few that only build a path or pass a string on.
func (s *scanner) result(callee string, rest []token) string {
	args := split(rest)
	switch method := callee[strings.LastIndexByte(callee, '.')+1:]; method {
	case "home", "homedir":
		return s.chained(s.Home, rest)
	case "cwd", "getcwd":
		return s.chained(s.dir, rest)
	case "dirname":
		if len(args) == 1 {
			return s.parent(s.text(args[0]))
		}
	case "glob", "iglob", "globSync":
		if len(args) > 0 && (callee == method || strings.HasPrefix(callee, "glob.") || callee == "Dir.glob") {
			return s.pattern(s.text(args[0]))
		}
	case "listdir", "readdir", "readdirSync":
		return s.pattern("*")
	case "URL":
		return s.newURL(args)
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
	case "", "Path", "sorted", "list", "str", "text", "expanduser", "abspath", "realpath", "expand_path", "resolve", "join":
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
