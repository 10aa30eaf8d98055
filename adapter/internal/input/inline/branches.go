package inline

import (
	"slices"
	"strings"
)

// span is the tokens from start up to end.
type span struct{ start, end int }

// branch notes the block of the if at i as one that does not run, if the script's arguments say so.
func (s *scanner) branch(i int) {
	if s.File == s.Unknown || !s.at(i-1).is("\n") && !s.at(i-1).is("}") && s.at(i-1).text != "else" ||
		slices.ContainsFunc(s.Args, func(arg string) bool { return !s.IsKnown(arg) }) {
		return
	}
	rest := s.window(i + 1)
	length := slices.IndexFunc(rest, func(t token) bool { return t.is(":") || t.is("{") || t.is("\n") })
	if length < 0 || rest[length].is("\n") || s.at(i+length+2).line == s.tokens[i].line && !s.at(i+length+2).is("\n") {
		return // a block on the same line may share it with its else
	}
	if s.isFalse(spell(rest[:length])) {
		s.skipped = append(s.skipped, span{i, s.blockEnd(i, maxBodyTokens)})
	}
}

// spell returns an expression without spaces or round brackets, with its strings in quotes.
func spell(tokens []token) string {
	var text strings.Builder
	for _, t := range tokens {
		if t.kind == stringToken {
			text.WriteString(`"` + t.text + `"`)
		} else if !t.is("(") && !t.is(")") {
			text.WriteString(t.text)
		}
	}
	return text.String()
}

// isFalse reports whether a condition asks for an argument that the script was not given.
func (s *scanner) isFalse(condition string) bool {
	switch parts := strings.Split(condition, `"`); {
	case len(parts) == 1:
		holder, name, _ := strings.Cut(condition, ".")
		return holder == s.parsed && s.switches[name] && !slices.ContainsFunc(s.Args, func(arg string) bool {
			return strings.HasPrefix(arg, "-") && (!strings.HasPrefix(arg, "--") || strings.HasPrefix(name, optionName(arg)))
		})
	case len(parts) != 3 || strings.Contains(parts[1], expressionMark):
		return false
	case parts[0] == "" && parts[2] == "insys.argv", parts[0] == "process.argv.includes" && parts[2] == "":
		return !slices.Contains(s.Args, parts[1])
	case parts[2] == "" && strings.HasSuffix(parts[0], "=="):
		subject := strings.TrimRight(parts[0], "=")
		given, known := s.argument(subject)
		if !known {
			given, known = s.arguments[subject]
		}
		return known && given != parts[1]
	}
	return false
}

// wouldRun reports for each token whether it may run: it is in no branch that is ruled out, nor in a
// function that only such branches name. A function that nothing names is kept, since a framework may find it.
func (s *scanner) wouldRun() []bool {
	runs := slices.Repeat([]bool{true}, len(s.tokens))
	mentions := map[string]int{}
	for _, t := range s.tokens {
		mentions[t.text]++
	}
	for todo := s.skipped; len(todo) > 0; todo = todo[1:] {
		for i := todo[0].start; i < todo[0].end; i++ {
			if !runs[i] {
				continue
			}
			name := s.tokens[i].text
			runs[i], mentions[name] = false, mentions[name]-1
			if defined, ok := s.routines[name]; ok && mentions[name] == 1 && s.isPlain(defined) {
				todo = append(todo, span{defined.start, s.blockEnd(defined.start, maxBodyTokens)})
			}
		}
	}
	return runs
}

// isPlain reports whether a function stands at the top level with no decorator, which could register it elsewhere.
func (s *scanner) isPlain(defined routine) bool {
	first := s.tokens[defined.start]
	for i := defined.start - 1; i >= max(0, defined.start-maxCallTokens) && s.tokens[i].line >= first.line-1; i-- {
		if s.tokens[i].is("@") {
			return false
		}
	}
	return first.indent == 0
}
