// Package shell states what a command line would do, without running any of it.
package shell

import (
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/paths"
)

// Language is the language of a command line.
type Language int

// The languages of Claude Code's shell tools.
const (
	Bash Language = iota
	PowerShell
)

// Analyze adds the facts of a command line to out.
func Analyze(out *facts.Facts, _ *paths.Resolver, _ string, _ Language, _ string) error {
	out.AddGap(facts.Gap{Kind: facts.GapUnsupported, Detail: "shell commands are not read yet", Command: facts.NoCommand})
	return nil
}

// ExpandBraces returns the words that a pattern such as *.{ts,tsx} stands for.
func ExpandBraces(text string) ([]string, error) { return []string{text}, nil }
