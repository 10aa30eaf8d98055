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
	Include Kind = "include" // runs a file in the same language
	Query   Kind = "query"   // sends a statement that can remove data to a database
	Import  Kind = "import"  // loads a module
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
	// Method is the HTTP method of a Fetch, if it is DELETE.
	Method string
	// Line is where the call stands in the code, or 0.
	Line int
}

// Process is what is known of the interpreter that runs the code.
type Process struct {
	// Unknown stands, in the words of an effect, for what is not a literal.
	Unknown string
	Home    string
	Args    []string
	// OneOf returns a word that stands for any one of values.
	OneOf func(values []string) string
}

// maxCallTokens bounds how far one call's arguments are read, which keeps the cost linear.
const maxCallTokens = 200

// IsQuery reports whether a language is a database's.
func IsQuery(language string) bool {
	return language == "sql" || language == "redis" || language == "mongo"
}

// Scan returns the effects of code.
func Scan(language, code string, process Process) []Effect {
	switch {
	case language == "sed":
		return scanSed(code, process.Unknown)
	case IsQuery(language):
		return scanSQL(code)
	}
	s := scanner{language: language, Process: process, variables: map[string][]string{}}
	for _, entry := range functions {
		if slices.Contains(strings.Fields(entry.languages), language) && strings.Contains(code, entry.needs) {
			s.functions = append(s.functions, entry)
		}
	}
	s.tokens = lex(language, code)
	for i := range s.tokens {
		before := len(s.effects)
		s.visit(i)
		for j := range s.effects[before:] {
			s.effects[before+j].Line = s.tokens[i].line
		}
	}
	return s.effects
}

type scanner struct {
	Process
	language  string
	functions []function
	tokens    []token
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
		s.add(Shell, s.fill(current.text))
	case s.language == "awk" && current.kind == punctuationToken:
		s.awkRedirection(i)
	case current.kind != nameToken:
	case next.is("=") && !s.at(i+2).is("=") && !s.at(i-1).is("(") && !s.at(i-1).is(","):
		s.assign(i)
	case slices.Contains([]string{"for", "def", "function"}, current.text):
		s.declare(i)
	case slices.Contains([]string{"import", "from", "require"}, current.text):
		s.imported(i)
	case next.is("(") && s.at(i-1).text != "def" && s.at(i-1).text != "function":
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
		if base := s.variables[owner+baseSuffix]; entry.kind == Fetch && base != nil && len(args) > 0 && len(args[0]) > 0 {
			args[0] = slices.Concat([]token{{kind: stringToken, text: base[0]}, {text: "+"}}, args[0])
		}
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
	case Fetch:
		s.request(entry, name, args)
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
		// A path that starts with the unknown could be anywhere, which says nothing worth stating.
		if first != "" && first != s.Unknown && (entry.kind == Read || !strings.HasPrefix(first, s.Unknown)) {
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
	if name != "" && name != s.Unknown && (kind == Read || !strings.HasPrefix(name, s.Unknown)) {
		s.effects = append(s.effects, Effect{Kind: kind, Words: []string{name}, Overwrites: strings.Contains(mode, "w")})
	}
}
