// Package task is what the readers of task files have in common. A reader turns a runner's
// arguments and its file into steps of shell text, and hands each to a Shell to follow.
// Nothing is executed. The readers are in the folders below.
package task

import (
	"slices"

	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// MaxDepth bounds how deep includes, variables and tasks may nest in a reader.
const MaxDepth = 50

// Reader follows one call of a task runner.
type Reader func(Shell, Call)

// Call is a runner with its arguments.
type Call struct {
	*programs.Call
	Program string
	Args    []string
	// Dir is the working directory, after a flag such as make -C.
	Dir string
}

// Step is text that a task gives to a shell.
type Step struct {
	File string
	Line int
	Task string
	Dir  string
	// Env holds NAME=value pairs, and Params the positional parameters.
	Env, Params []string
	// Text is shell, unless it starts with #! and another interpreter.
	Text string
}

// Shell is the analysis that a reader works for. Paths are absolute. Any text may hold parts
// that cannot be known, which a reader passes on as they are.
type Shell interface {
	Exists(name string) bool
	// ReadFile states a gap if it cannot read the file.
	ReadFile(name string) (string, bool)
	Glob(pattern string) []string
	// Getenv reports whether the runner has a variable in its environment.
	Getenv(name string) (string, bool)

	Run(Step)
	// Output is Run for a step whose output the runner uses, as in $(shell ...).
	Output(Step) string
	// Unread states that something runs which the reader cannot follow.
	Unread(what string)

	// Unknown returns text that stands for a value that cannot be known, written as source.
	Unknown(source string) string
	// OneOf returns text that stands for any one of values.
	OneOf(source string, values []string) string
	IsKnown(text string) bool
	// Spend counts work in bytes, and reports whether the reader may go on.
	Spend(bytes int) bool
}

// Words returns the subcommand and the operands.
func (c Call) Words() []string {
	if c.Subcommand == "" {
		return c.Operands
	}
	return slices.Concat([]string{c.Subcommand}, c.Operands)
}

// Option returns the values given to any of a flag's names.
func (c Call) Option(names ...string) []string {
	var values []string
	for _, name := range names {
		values = append(values, c.Options[name]...)
	}
	return values
}

// After returns the arguments that follow a word, flags included.
func (c Call) After(word string) []string {
	if index := slices.Index(c.Args, word); index >= 0 {
		return c.Args[index+1:]
	}
	return nil
}
