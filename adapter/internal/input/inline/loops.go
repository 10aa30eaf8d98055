package inline

import (
	"slices"
	"strings"
)

// loop reads the head of a for loop, and gives its variable the items if they are known.
func (s *scanner) loop(i int) {
	head := s.window(i + 1)
	for j, t := range head {
		switch {
		case t.is("\n"), t.is("{"), t.is(")"), t.is("="):
			return
		case (t.text == "in" || t.text == "of") && j > 0:
			list := head[j+1:]
			if end := slices.IndexFunc(list, func(t token) bool { return t.is(":") }); end >= 0 {
				list = list[:end]
			}
			if items := split(list); len(items) == 1 && len(items[0]) > 0 {
				s.iterate(head[j-1].text, items[0], i)
				s.walk(head[0].text, head[j-1].text, items[0], i)
			}
			return
		case t.kind == nameToken:
			s.forget([]string{t.text})
		}
	}
}

// iterate gives the variable of the loop at i each item of a list, or each file that a pattern matches.
func (s *scanner) iterate(name string, list []token, i int) {
	switch words := s.words(list); {
	case len(words) > 1, len(words) == 1 && list[0].is("["):
		s.variables[name] = []string{s.OneOf(words)}
	case len(words) == 1 && strings.Contains(words[0], s.Wildcard+"*") && !s.picks(i):
		s.variables[name] = words
	}
}

// walk reads Python's for root, dirs, files in os.walk(top).
func (s *scanner) walk(root, files string, list []token, i int) {
	if len(list) < 5 || spell(list[:3]) != "os.walk" || s.picks(i) {
		return
	}
	if args := split(list[4:]); len(args) > 0 {
		s.variables[root], s.variables[files] = []string{s.text(args[0]) + "/" + s.Unknown}, []string{s.pattern("*")}
	}
}

// picks reports whether the loop at i tests its items by name, age or size, and so may act on few of them.
func (s *scanner) picks(i int) bool {
	inCondition := false
	for _, t := range s.tokens[i:min(s.blockEnd(i, maxCallTokens), len(s.tokens))] {
		switch {
		case t.text == "if":
			inCondition = true
		case t.is("\n"):
			inCondition = false
		case inCondition && (t.kind == stringToken || slices.Contains([]string{"<", ">", "=", "in"}, t.text)):
			return true
		}
	}
	return false
}
