// Package inline finds what the literals in a piece of code plainly do: os.system("ls"),
// fs.rmSync("/x"). It reads tokens, not programs, so it finds the obvious and promises no more.
package inline

import (
	"slices"
	"strings"
)

// Kind is a kind of effect.
type Kind string

// The kinds of effect. Those on files are named as facts.File names its accesses.
const (
	Shell   Kind = "shell"   // runs a command line
	Program Kind = "program" // runs a program with arguments
	Eval    Kind = "eval"    // runs more code in the same language
	Unseen  Kind = "unseen"  // runs code that is not a literal
	Fetch   Kind = "fetch"
	Read    Kind = "read"
	Write   Kind = "write"
	Delete  Kind = "delete"
	Chmod   Kind = "mode"

	// opens is Read or Write, as its mode says.
	opens Kind = "open"
)

// Effect is one thing that code does.
type Effect struct {
	Kind Kind
	// Words is the program and its arguments, or else one word: the line, the path or the URL.
	Words     []string
	Recursive bool
	// Overwrites is true of a Write that surely replaces the file.
	Overwrites bool
}

// maxCallTokens bounds how far one call's arguments are read, which keeps the cost linear.
const maxCallTokens = 200

// IsQuery reports whether a language is a database's.
func IsQuery(language string) bool {
	return language == "sql" || language == "redis" || language == "mongo"
}

// Scan returns the effects of code. In their words, unknown stands for what is not a literal.
func Scan(language, code, unknown string) []Effect {
	switch {
	case language == "sed":
		return scanSed(code, unknown)
	case IsQuery(language):
		return scanSQL(code)
	}
	s := scanner{language: language, unknown: unknown, variables: map[string][]string{}}
	for _, entry := range functions {
		if slices.Contains(strings.Fields(entry.languages), language) && strings.Contains(code, entry.needs) {
			s.functions = append(s.functions, entry)
		}
	}
	s.tokens = lex(language, code, unknown)
	for i := range s.tokens {
		s.visit(i)
	}
	return s.effects
}

type scanner struct {
	language, unknown string
	functions         []function
	tokens            []token
	// variables holds what each name was last assigned.
	variables map[string][]string
	effects   []Effect
}

func (s *scanner) at(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return token{}
	}
	return s.tokens[i]
}

func (s *scanner) window(start int) []token {
	return s.tokens[min(start, len(s.tokens)):min(start+maxCallTokens, len(s.tokens))]
}

func (s *scanner) add(kind Kind, words ...string) {
	s.effects = append(s.effects, Effect{Kind: kind, Words: words})
}

func (s *scanner) visit(i int) {
	current, next := s.tokens[i], s.at(i+1)
	switch {
	case current.kind == commandToken:
		s.add(Shell, current.text)
	case s.language == "awk" && current.kind == punctuationToken:
		s.awkRedirection(i)
	case current.kind != nameToken:
	case next.is("=") && !s.at(i+2).is("=") && !s.at(i-1).is("(") && !s.at(i-1).is(","):
		if args := split(s.window(i + 2)); len(args) > 0 {
			words := s.words(args[0])
			if slices.ContainsFunc(words, func(word string) bool { return len(word) > maxValueBytes }) {
				words = nil
			}
			s.variables[current.text] = words
		}
	case next.is("("):
		s.call(i, s.window(i+2))
	case next.kind == stringToken && s.language != "python" && s.language != "javascript":
		s.call(i, s.window(i+1))
	}
}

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

func (s *scanner) call(i int, rest []token) {
	name, owner := s.tokens[i].text, ""
	if s.at(i - 1).is(".") {
		owner = s.at(i - 2).text
	}
	for _, entry := range s.functions {
		if !entry.matches(owner, name) {
			continue
		}
		args := split(rest)
		if entry.onOwner {
			args = slices.Insert(args, 0, s.receiver(i-1))
		}
		if len(args) > 0 {
			s.apply(entry, name, args)
		}
		return
	}
}

// receiver returns the expression that ends before the dot at i: a name, a call or a bracket.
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
	case Shell:
		if words := s.words(args[0]); !entry.literalOnly || len(words) > 0 && words[0] != s.unknown {
			s.spawn(args)
		}
	case Eval:
		if first == s.unknown || first == "" {
			s.add(Unseen, name+"(…)")
		} else {
			s.add(Eval, first)
		}
	case opens:
		s.open(args)
	default:
		// A path that starts with the unknown could be anywhere, which says nothing worth stating.
		if first != "" && first != s.unknown && (entry.kind == Read || !strings.HasPrefix(first, s.unknown)) {
			recursive := entry.recursive || len(args) > 1 && slices.ContainsFunc(args[1], func(t token) bool { return t.text == "recursive" })
			s.effects = append(s.effects, Effect{Kind: entry.kind, Words: []string{first}, Recursive: recursive, Overwrites: entry.overwrites})
		}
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
	if name != "" && name != s.unknown && (kind == Read || !strings.HasPrefix(name, s.unknown)) {
		s.effects = append(s.effects, Effect{Kind: kind, Words: []string{name}, Overwrites: strings.Contains(mode, "w")})
	}
}
