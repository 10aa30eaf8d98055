package inline

import "strings"

// awkRedirection reads print | "command", "command" | getline, print > "/file" and getline < "/file".
// Only a path tells the last two from a comparison.
func (s *scanner) awkRedirection(i int) {
	operator, next := s.tokens[i].text, s.at(i+1)
	isPath := next.kind == stringToken && strings.IndexAny(next.text, "/.") == 0
	switch {
	case operator == "|" && next.text == "getline":
		s.add(Shell, s.text(s.tokens[max(0, i-1):i]))
	case operator == "|" && next.kind == stringToken && !s.at(i-1).is("|"):
		s.add(Shell, next.text)
	case operator == ">" && isPath:
		s.add(Write, next.text)
	case operator == "<" && isPath:
		s.add(Read, next.text)
	}
}
