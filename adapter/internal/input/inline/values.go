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
				return s.unknown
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
	switch {
	case len(tokens) == 0:
		return ""
	case !slices.ContainsFunc(tokens, func(t token) bool { return t.kind != stringToken }):
		return name
	case tokens[0].kind == stringToken && tokens[1].is("%"):
		return strings.ReplaceAll(tokens[0].text, "%s", s.unknown)
	case slices.Contains([]string{"os.environ[HOME]", "process.env.HOME", "ENV[HOME]", "$ENV{HOME}", "Dir.home"}, name):
		return "~"
	case len(s.variables[name]) == 1:
		return s.variables[name][0]
	}
	return s.unknown
}

// result returns what a call gives, for the few that only build a path or pass a string on.
func (s *scanner) result(callee string, rest []token) string {
	args := split(rest)
	switch method := callee[strings.LastIndexByte(callee, '.')+1:]; method {
	case "home", "homedir":
		return "~"
	case "require":
		if slices.ContainsFunc(rest, func(t token) bool { return t.text == "homedir" }) {
			return "~"
		}
	case "getenv", "get":
		if len(args) > 0 && s.text(args[0]) == "HOME" {
			return "~"
		}
	case "split":
		if literal := strings.TrimSuffix(callee, ".split"); strings.Contains(literal, " ") {
			return literal
		}
		fallthrough
	case "", "Path", "str", "expanduser", "abspath", "realpath", "expand_path", "resolve", "join":
		parts := make([]string, len(args))
		for i, arg := range args {
			parts[i] = s.text(arg)
		}
		if joined := strings.Join(parts, "/"); joined != "" && len(joined) <= maxValueBytes && !s.isChained(rest) {
			return joined
		}
	}
	return s.unknown
}

// isChained reports whether something that changes the value follows a call's closing bracket.
func (s *scanner) isChained(rest []token) bool {
	depth := 0
	for i, t := range rest {
		if depth += t.nesting(); depth < 0 {
			return i+2 < len(rest) && rest[i+2].text != "expanduser" && rest[i+2].text != "resolve"
		}
	}
	return false
}
