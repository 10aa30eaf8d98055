package inline

import (
	"slices"
	"strings"
)

// call reads a call of the name at i, whose arguments start rest.
func (s *scanner) call(i int, rest []token) {
	name, owner := s.tokens[i].text, ""
	if s.at(i - 1).is(".") {
		owner = s.at(i - 2).text
	}
	if defined, ok := s.routines[name]; ok && (owner == "" || owner == "self") {
		s.revisit(name, defined, split(rest))
	}
	for _, entry := range s.functions {
		if !entry.matches(owner, name) {
			continue
		}
		args := split(rest)
		if entry.onOwner {
			args = slices.Insert(args, 0, s.receiver(i-1))
		}
		switch {
		case len(args) == 0:
		case entry.kind == Fetch:
			s.request(entry, owner, name, args)
		default:
			s.apply(entry, name, args)
		}
		return
	}
}

// receiver returns the expression that ends before token i: a name, a call or a bracket.
func (s *scanner) receiver(i int) []token {
	depth := 0
	for start := i - 1; start >= max(0, i-maxCallTokens); start-- {
		if depth += s.tokens[start].nesting(); depth != 0 {
			continue
		}
		if s.tokens[start].is("(") && s.at(start-1).kind == nameToken {
			start--
		}
		return s.tokens[start:i]
	}
	return nil
}

func (s *scanner) apply(entry function, name string, args [][]token) {
	if len(args[0]) > 2 && args[0][1].is("=") { // run(args=[...])
		args[0] = args[0][2:]
	}
	first := s.text(args[0])
	switch entry.kind {
	case enters:
		if s.dir = s.Unknown; strings.HasPrefix(first, "/") && s.IsKnown(first) {
			s.dir = first
		}
	case moves:
		if len(args) > 1 && !strings.Contains(first+s.text(args[1]), s.Unknown) && !strings.Contains(first, s.Wildcard) {
			s.add(Program, "mv", "--", first, s.text(args[1]))
		}
	case Query:
		s.query(first)
	case Shell:
		if entry.program != "" {
			s.add(Shell, entry.program+" "+first)
		} else if words := s.words(args[0]); !entry.literalOnly || len(words) > 0 && words[0] != s.Unknown {
			s.spawn(args)
		}
	case Eval:
		if first == s.Unknown || first == "" {
			s.add(Unseen, name+"(…)")
		} else {
			s.add(Eval, first)
		}
	case opens:
		s.open(args)
	default:
		recursive := entry.recursive || len(args) > 1 && slices.ContainsFunc(args[1], func(t token) bool { return t.text == "recursive" })
		s.access(first, Effect{Kind: entry.kind, Recursive: recursive, Overwrites: entry.overwrites})
	}
}

// access states an effect on a file, unless its path could be anywhere, which says nothing.
func (s *scanner) access(name string, effect Effect) {
	// A loop that reads or writes goes by what each file holds, so it may touch few of them.
	if dir, _, isPattern := strings.Cut(name, s.Wildcard); isPattern && effect.Kind != Delete {
		name = dir + s.Unknown
	}
	if name != "" && name != s.Unknown && (effect.Kind == Read || !strings.HasPrefix(name, s.Unknown)) {
		if strings.HasPrefix(s.dir, "/") && !strings.ContainsAny(name[:1], "/~") {
			name = s.dir + "/" + name
		}
		effect.Words = []string{name}
		s.effects = append(s.effects, effect)
	}
}

// spawn reads run("ls -l"), run(["ls", "-l"]), spawn("ls", ["-l"]) and system("ls", "-l").
func (s *scanner) spawn(args [][]token) {
	words := s.words(args[0])
	for _, arg := range args[1:] {
		if len(arg) == 0 || arg[0].kind != stringToken && !arg[0].is("[") || len(words) == 1 && strings.Contains(words[0], " ") {
			break
		}
		words = append(words, s.words(arg)...)
	}
	if len(words) == 1 {
		s.add(Shell, words...)
	} else if len(words) > 1 {
		s.add(Program, words...)
	}
}

// open reads open(path, mode), and Perl's open(HANDLE, "<", path).
func (s *scanner) open(args [][]token) {
	name, mode := s.text(args[0]), ""
	if len(args) > 1 && len(args[1]) > 0 {
		if last := args[1][len(args[1])-1]; last.kind == stringToken && len(last.text) <= len("rb+") {
			mode = last.text
		}
	}
	if s.language == "perl" {
		name = s.text(args[len(args)-1])
		mode += name[:min(1, len(name))]
		mode, name = strings.Trim(mode, "wax"), strings.TrimLeft(name, "<>+ ")
	}
	kind := Read
	if strings.ContainsAny(mode, "wax+>") {
		kind = Write
	}
	s.access(name, Effect{Kind: kind, Overwrites: strings.Contains(mode, "w")})
}

// imported notes the module after import, from or require.
func (s *scanner) imported(i int) {
	name := s.at(i + 1)
	if name.is("(") {
		name = s.at(i + 2)
	}
	startsLine := i == 0 || s.at(i-1).is("\n") || s.at(i-1).is(";")
	if s.language == "python" && startsLine && (name.kind == nameToken || name.is(".")) || s.language == "javascript" && name.kind == stringToken {
		s.add(Import, s.fill(name.text))
	}
}

// query states SQL that can remove data. A DELETE with an unknown part may have its WHERE there.
func (s *scanner) query(text string) {
	switch verb := strings.ToLower(strings.Fields(text + " .")[0]); verb {
	case "drop", "truncate", "alter":
		s.add(Query, text)
	case "delete", "update":
		if !strings.Contains(text, s.Unknown) {
			s.add(Query, text)
		}
	}
}
