package inline

import (
	"slices"
	"strings"
)

// assign notes `name = value`, also with a type between.
func (s *scanner) assign(i int) {
	name := s.tokens[i].text
	if start := s.at(i - 3); s.at(i-1).is(":") && (i == 2 || start.is("\n") || start.text == "const" || start.text == "let") {
		name = s.at(i - 2).text
	} else if s.at(i-1).is(".") && s.at(i-2).kind == nameToken {
		name = s.at(i-2).text + "." + name
	}
	if value := split(s.window(i + 2)); len(value) > 0 {
		s.bind(name, value[0])
		s.defineArrow(name, i+2)
	}
}

// bind gives a variable the value of an expression.
func (s *scanner) bind(name string, value []token) {
	words := s.words(value)
	if slices.ContainsFunc(words, func(word string) bool { return len(word) > maxValueBytes }) {
		words = nil
	}
	s.noteRequest(name, value)
	s.noteArgument(name, value)
	s.variables[name] = words
}

func (s *scanner) forget(names []string) {
	for _, name := range names {
		delete(s.variables, name)
		delete(s.arguments, name)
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
