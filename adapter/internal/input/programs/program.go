// Package programs knows how programs read their arguments, and what they do: which flags take a
// value, which operands are files, what is run in turn. The knowledge is data, in table/*.yaml,
// in the notation of docs/programs.md. A user's entries are in the same notation.
package programs

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// program is what the table says of a program or of a subcommand, ready for use.
type program struct {
	flags flagSet
	// operands gives each operand's role in turn. Without any, those of the level above apply.
	operands []string
	// modes change the reading when a flag is present. The first that applies wins.
	modes       []mode
	subcommands []*entry
	// language is that of the Code and Script roles, and of standard input when neither is given.
	language string
	traits   Trait
	actsOn   string
	// target is the kind of place that it is aimed at, and ecosystem that of the packages which it fetches.
	target, ecosystem string
	phrases           []phrase
	// otherwise are the effects when no phrase matches.
	otherwise []string
	outputs   []outputPhrase
}

// mode applies when any item of when is present. An item is a flag, or two joined by &.
type mode struct {
	when     string
	flags    flagSet
	operands []string
}

// anyPaths are the operands of a program that says nothing of them.
var anyPaths = []string{"path..."}

// subcommand returns the entry for a word, or nil. isAny is true when that is the one named *, which
// sees the word as its own first operand.
func (p *program) subcommand(word string) (found *program, isAny bool) {
	if found = named(p.subcommands, word); found != nil {
		return found, word == "*"
	}
	found = named(p.subcommands, "*")
	return found, found != nil
}

// hasVerb reports whether one of the phrases starts with the word itself.
func (p *program) hasVerb(word string) bool {
	return slices.ContainsFunc(p.phrases, func(ph phrase) bool {
		first, _, _ := strings.Cut(ph.text, " ")
		return hasWord(first, word, '|')
	})
}

// over returns p with all that base says too. Where both speak of one thing, p wins.
func (p *program) over(base *program) *program {
	merged := *p
	if base.flags != nil {
		merged.flags = maps.Clone(base.flags)
		maps.Copy(merged.flags, p.flags)
	}
	if p.operands == nil {
		merged.operands = base.operands
	}
	if p.otherwise == nil {
		merged.otherwise = base.otherwise
	}
	merged.modes = slices.Concat(p.modes, base.modes)
	merged.subcommands = slices.Concat(p.subcommands, base.subcommands)
	merged.phrases = slices.Concat(p.phrases, base.phrases)
	merged.outputs = slices.Concat(p.outputs, base.outputs)
	merged.language, merged.actsOn = cmp.Or(p.language, base.language), cmp.Or(p.actsOn, base.actsOn)
	merged.target, merged.ecosystem = cmp.Or(p.target, base.target), cmp.Or(p.ecosystem, base.ecosystem)
	merged.traits |= base.traits
	return &merged
}
