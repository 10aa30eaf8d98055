package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// script is text from a file: all of it, or one step of a task.
type script struct {
	facts.Origin
	text string
	// name is the script's $0.
	name string
	// stored is true of text from the disk, as opposed to what the call itself writes.
	stored bool
}

// place is where a statement stands.
type place struct {
	// script is nil in the call's own text.
	script *script
	line   int
	// decided is true in a branch that known values chose, and inLoop where break has an effect.
	decided, inLoop bool
}

// enter returns the place at the start of some text in a file, which the command c.owner runs.
func (a *analyzer) enter(c context, origin facts.Origin, text string) place {
	content, written := a.written[origin.File]
	origin.Committed, origin.Via = a.isCommitted(origin.File), append(slices.Clip(c.origin().Via), c.owner)
	origin.File, origin.Task = a.render(origin.File), a.render(origin.Task)
	return place{script: &script{Origin: origin, text: text, stored: !written || content.text != text}, line: origin.Line}
}

// at moves to a statement's line. Text that is put together later, as for eval, stays on the line that runs it.
func (c context) at(statement *syntax.Stmt) context {
	if c.holds(c.source) {
		c.line = c.script.Line + int(statement.Pos().Line()) - 1
	} else if site, ok := c.typedAt(statement.Pos().Offset()); ok && c.script != nil && languageByName(c.script.File) == string(c.language) {
		c.line = site.Line
	}
	return c
}

// holds reports whether text is the script's own.
func (p place) holds(text string) bool { return p.script != nil && text == p.script.text }

func (p place) origin() facts.Origin {
	if p.script == nil {
		return facts.Origin{}
	}
	origin := p.script.Origin
	origin.Line = p.line
	return origin
}

// gapKind turns trouble in reading a file on disk into the gap for a script that was not read.
// The other kinds say that the call itself is written in a way that cannot be read.
func (p place) gapKind(kind string) string {
	switch {
	case p.script == nil || !p.script.stored:
	case kind == facts.GapSyntax, kind == facts.GapLimit, p.script.Committed && (kind == facts.GapHidden || kind == facts.GapUnsupported):
		return facts.GapScript
	}
	return kind
}
