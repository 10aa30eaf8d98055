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
	TooLong Kind = "limit"   // is the rest of code that is past a limit
	Include Kind = "include" // runs a file in the same language
	GraphQL Kind = "graphql" // holds a GraphQL mutation
	Query   Kind = "query"   // sends a statement that can remove data to a database
	Import  Kind = "import"  // loads a module
	Fetch   Kind = "fetch"
	Read    Kind = "read"
	Write   Kind = "write"
	Delete  Kind = "delete"
	Chmod   Kind = "mode"

	// opens is Read or Write, as its mode says.
	opens Kind = "open"
	// moves is the Program mv.
	moves Kind = "move"
	// enters changes the working directory.
	enters Kind = "chdir"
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
	// File is the script, or Unknown for code that is in none.
	File string
	Args []string
	// Wildcard marks a path as a pattern, when it is put before the first * in it.
	Wildcard string
	// OneOf returns a word that stands for any one of values.
	OneOf func(values []string) string
	// IsKnown reports whether an argument is plain text.
	IsKnown func(text string) bool
}

// maxCallTokens bounds how far one call's arguments are read, which keeps the cost linear.
const maxCallTokens = 200

// maxWork bounds the tokens that are read for their values. Ordinary code reads each of its own once or twice.
const maxWork = 400_000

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
	s := scanner{
		language: language, Process: process, variables: map[string][]string{}, routines: map[string]routine{},
		commandLine: commandLine{arguments: map[string]string{}, options: map[string]string{}, switches: map[string]bool{}},
	}
	if s.dir = "."; strings.Contains(code, "chdir") {
		s.dir = s.Unknown
	}
	for _, entry := range functions {
		if slices.Contains(strings.Fields(entry.languages), language) && strings.Contains(code, entry.needs) {
			s.functions = append(s.functions, entry)
		}
	}
	s.tokens = lex(language, code)
	var causes []int // the token of each effect
	for i := 0; i < len(s.tokens) && s.work <= maxWork; i++ {
		for s.visit(i); len(causes) < len(s.effects); causes = append(causes, i) {
			s.effects[len(causes)].Line = s.tokens[i].line
		}
	}
	if s.work > maxWork {
		s.add(TooLong, "code that is too involved to read")
		return s.effects
	}
	if s.skipped == nil {
		return s.effects
	}
	var effects []Effect
	runs := s.wouldRun()
	for i, effect := range s.effects {
		if runs[causes[i]] {
			effects = append(effects, effect)
		}
	}
	return effects
}

type scanner struct {
	Process
	commandLine
	language  string
	functions []function
	tokens    []token
	// variables holds what each name was last assigned.
	variables map[string][]string
	// skipped holds the branches that the arguments rule out.
	skipped []span
	// dir is the working directory: ".", an absolute path, or Unknown in code that may have left it.
	dir string
	// routines holds the functions that the code defines.
	routines map[string]routine
	// work counts towards maxWork, and revisited towards maxRevisitedTokens.
	work, revisited int
	effects         []Effect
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
	case current.kind == stringToken && strings.Contains(current.text, "mutation"):
		s.mutation(s.fill(current.text))
	case current.kind != nameToken:
	case next.is("=") && !s.at(i+2).is("=") && !s.at(i-1).is("(") && !s.at(i-1).is(","):
		s.assign(i)
	case current.text == "as" && s.at(i-1).is(")") && next.kind == nameToken:
		s.bind(next.text, s.receiver(i))
	case current.text == "if", current.text == "elif":
		s.branch(i)
	case current.text == "add_argument":
		s.noteOption(split(s.window(i + 2)))
	case current.text == "for":
		s.loop(i)
	case current.text == "def", current.text == "function" && next.kind == nameToken:
		s.define(next.text, i, i+2)
	case current.text == "function":
		s.forget(s.parameters(i + 1))
	case slices.Contains([]string{"import", "from", "require"}, current.text):
		s.imported(i)
	case next.is("(") && s.at(i-1).text != "def" && s.at(i-1).text != "function":
		s.call(i, s.window(i+2))
	case next.kind == stringToken && s.language != "python" && s.language != "javascript":
		s.call(i, s.window(i+1))
	case next.kind == stringToken && slices.Contains([]string{"sql", "$executeRaw", "$queryRaw"}, current.text): // a tagged template
		s.query(s.fill(next.text))
	}
}
