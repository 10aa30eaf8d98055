package inline

import (
	"slices"
	"strings"
)

// baseSuffix ends the name under which an HTTP client's base URL is kept.
const baseSuffix = " base"

// assign notes `name = value`, also with a type between.
func (s *scanner) assign(i int) {
	name := s.tokens[i].text
	if start := s.at(i - 3); s.at(i-1).is(":") && (i == 2 || start.is("\n") || start.text == "const" || start.text == "let") {
		name = s.at(i - 2).text
	} else if s.at(i-1).is(".") && s.at(i-2).kind == nameToken {
		name = s.at(i-2).text + "." + name
	}
	if args := split(s.window(i + 2)); len(args) > 0 {
		words := s.words(args[0])
		if slices.ContainsFunc(words, func(word string) bool { return len(word) > maxValueBytes }) {
			words = nil
		}
		s.variables[name] = words
		if j := slices.IndexFunc(args[0], func(t token) bool { return t.text == "baseURL" || t.text == "base_url" }); j >= 0 {
			if value := split(args[0][min(j+2, len(args[0])):]); len(value) > 0 {
				s.variables[name+baseSuffix] = []string{s.text(value[0])}
			}
		}
	}
}

// declare reads the head of a loop or of a function, whose names no longer hold what they did.
func (s *scanner) declare(i int) {
	head := s.window(i + 1)
	for j, t := range head {
		switch {
		case t.is("\n"), t.is("{"), t.is(")"), t.is("="):
			return
		case s.tokens[i].text == "for" && (t.text == "in" || t.text == "of") && j > 0:
			list := head[j+1:]
			if end := slices.IndexFunc(list, func(t token) bool { return t.is(":") }); end >= 0 {
				list = list[:end]
			}
			if items := split(list); len(items) == 1 {
				if words := s.words(items[0]); len(words) > 1 || len(words) == 1 && items[0][0].is("[") {
					s.variables[head[j-1].text] = []string{s.OneOf(words)}
				}
			}
			return
		case t.kind == nameToken:
			delete(s.variables, t.text)
		}
	}
}

// fill replaces the expressions inside a string with their values.
func (s *scanner) fill(text string) string {
	var filled strings.Builder
	for i, part := range strings.Split(text, expressionMark) {
		if i%2 == 1 {
			part = s.text(lex(s.language, part))
		}
		if filled.WriteString(part); filled.Len() > len(text)+maxValueBytes {
			return s.Unknown
		}
	}
	return filled.String()
}

// argument returns sys.argv[1] and its kind, if name is such a reference.
func (s *scanner) argument(name string) (string, bool) {
	list, index, _ := strings.Cut(strings.TrimSuffix(name, "]"), "[")
	first, isList := map[string]int{"sys.argv": 1, "$argv": 1, "process.argv": 2, "ARGV": 0, "$ARGV": 0, "Deno.args": 0}[list]
	if !isList || len(index) != 1 {
		return "", false
	}
	if position := int(index[0]) - '0' - first; position >= 0 && position < len(s.Args) {
		return s.Args[position], true
	}
	return "", false
}
