// Package shell states what a command line would do, without running any of it.
//
// It walks the syntax tree as a shell would, keeping variables, the working directory and
// whatever the call writes to pipes and files, and follows it into the scripts that it runs.
// Text that cannot be known travels through all of these as a hole (see text.go), and becomes
// a gap where it matters.
package shell

import (
	"fmt"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/paths"
	"github.com/regohook/regohook/adapter/internal/input/powershell"
)

// Language is the language of a command line.
type Language string

// The languages whose commands are read.
const (
	Bash       Language = "shell"
	PowerShell Language = "powershell"
	cmdExe     Language = "cmd"
)

// Limits past which a command is refused.
const (
	maxCommandBytes = 512 << 10
	maxDepth        = 100
	maxCommands     = 10_000
	maxFiles        = 20_000
	maxBraceWords   = 4096
	// maxWork bounds the bytes that expansion may produce; a statement and a word each count as some more.
	maxWork       = 32 << 20
	statementWork = 256
	wordWork      = 64
)

// analyzer holds the state of one command line.
type analyzer struct {
	out      *facts.Facts
	resolver *paths.Resolver
	startDir string

	holes     []hole
	holeIndex map[string]int
	variables
	reading
	functions map[string][]function
	aliases   map[string]string
	// active names the functions and aliases that are being expanded.
	active map[string]bool
	// written holds what the call has put in files and descriptors, by path.
	written map[string]stream
	// lastWritten maps a base name to the last path of that name in written.
	lastWritten map[string]string
	// descriptorProducers lists the programs that feed any descriptor, for when its number is unknown.
	descriptorProducers []string
	// atExit runs when the current shell ends, and afterStatement when the current statement does.
	atExit, afterStatement []func()
	// recorded maps each fact already stated to its index, since a loop's body is read more than once.
	recorded map[string]int

	// uncertain counts the enclosing constructs that may not run, and jumps the breaks and returns so far.
	uncertain, jumps int
	// descriptors and temporaries count those made so far, to name the next.
	descriptors, temporaries int
	// dotGlob is set once wildcards match a leading dot.
	dotGlob     bool
	depth, work int
	err         error
}

// context is what a statement inherits from those around it.
type context struct {
	// source is the text that the syntax tree was parsed from.
	source string
	place
	language Language
	// translation is set when source may be PowerShell or cmd.exe, rewritten as bash.
	translation *powershell.Script
	stdin       stream
	// stdout is nil when nothing in the call reads it.
	stdout *sink
	// output is where standard output goes, as in facts.Stdout.To. Empty is to the agent.
	output   string
	wrappers []string
	// owner is the command that gaps belong to, until a statement has its own.
	owner int
	// scope counts the processes above this one. Variables from below floor did not reach it.
	scope, floor int
	// rounds is the product of the lengths of the loops being unrolled.
	rounds                      int
	remote, background, endless bool
}

// Analyze adds the facts of a command line to out. It fails only when a limit is passed.
func Analyze(out *facts.Facts, resolver *paths.Resolver, machine Machine, cwd string, language Language, text string) error {
	if len(text) > maxCommandBytes {
		return fmt.Errorf("the command is over the limit of %d KiB: put long text in a file with the Write tool", maxCommandBytes>>10)
	}
	a := &analyzer{
		out: out, resolver: resolver, startDir: cwd,
		reading:   reading{Machine: machine, copies: map[string]string{}, committed: map[string]bool{}},
		holeIndex: map[string]int{}, functions: map[string][]function{}, aliases: map[string]string{},
		active: map[string]bool{}, written: map[string]stream{}, lastWritten: map[string]string{}, recorded: map[string]int{},
		variables: variables{byName: map[string]variable{cwdName: {values: []string{cwd}}}},
	}
	c := context{owner: facts.NoCommand, rounds: 1}
	if clean := withoutMarks(text); clean != text {
		a.gap(c, facts.GapHidden, "the command holds private-use or invalid characters", nil)
		text = clean
	}
	a.subshell(func() { a.runScript(c, language, text) })
	return a.err
}

// refuse ends the analysis at a limit.
func (a *analyzer) refuse(format string, limit int) {
	if a.err == nil {
		a.err = fmt.Errorf(format+": split it into simpler commands", limit)
	}
}

// spend counts work, and reports whether the analysis may go on.
func (a *analyzer) spend(bytes int) bool {
	if a.work += bytes; a.work > maxWork {
		a.refuse("the command expands past the limit of %d MiB", maxWork>>20)
	}
	return a.err == nil
}

// nested runs step one level deeper, unless a limit has been passed.
func (a *analyzer) nested(step func()) {
	if a.depth == maxDepth {
		a.refuseDepth()
	}
	if a.spend(statementWork) {
		a.depth++
		step()
		a.depth--
	}
}

func (a *analyzer) refuseDepth() {
	a.refuse("the command is nested past the limit of %d levels", maxDepth)
}

// textOf returns the source of a node.
func (c context) textOf(node syntax.Node) string {
	if typed, ok := c.typedAt(node.Pos().Offset()); ok {
		return typed.Text
	}
	start, end := int(node.Pos().Offset()), int(node.End().Offset())
	if start > end || end > len(c.source) {
		return ""
	}
	return c.source[start:end]
}
