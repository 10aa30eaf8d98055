package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// This file holds the forms that parse cleanly yet run a command that the tree does not show.

// endComments blanks the backslash that ends a comment. The parser joins the next line to the
// command before the comment; bash starts a new command.
func (a *analyzer) endComments(text string) string {
	if !strings.Contains(text, "\\\n") || !strings.Contains(text, "#") || !a.spend(4*len(text)) {
		return text
	}
	file, err := syntax.NewParser(syntax.KeepComments(true)).Parse(shallowReader{strings.NewReader(text)}, "")
	if err != nil {
		return text
	}
	ended := []byte(text)
	a.walk(file, func(node syntax.Node) bool {
		if comment, ok := node.(*syntax.Comment); ok && strings.HasSuffix(comment.Text, "\\\n") {
			start := min(len(text), int(comment.Hash.Offset()))
			if end := strings.Index(text[start:], "\\\n"); end >= 0 {
				ended[start+end] = ' '
			}
		}
		return true
	})
	return string(ended)
}

// runHidden reads the substitutions in text that the parser took for a literal but bash may expand.
func (a *analyzer) runHidden(c context, form, text string) {
	a.gap(c, facts.GapHidden, form, nil)
	a.nested(func() {
		a.spend(4 * len(text))
		word, err := syntax.NewParser().Document(shallowReader{strings.NewReader(text)})
		if c.source = text; err == nil {
			a.document(c, word)
		}
	})
}

// checkSubscripts looks for name[$(command)], which runs wherever bash reads text as a
// variable's name or as arithmetic.
func (a *analyzer) checkSubscripts(c context, text string) {
	if !strings.Contains(text, "[") || !hasSubstitution(text) {
		return
	}
	start, depth := 0, 0
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '[' && depth > 0:
			depth++
		case text[i] == '[' && syntax.ValidName("_"+text[i-1:i]):
			start, depth = i+1, 1
		case text[i] == ']' && depth > 0:
			if depth--; depth == 0 {
				a.checkExpandedAgain(c, "a substitution inside an array subscript", text[start:i])
			}
		}
	}
}

// checkExpandedAgain looks at text in a place where bash ignores single quotes, or expands twice.
func (a *analyzer) checkExpandedAgain(c context, form, text string) {
	if text = strings.ReplaceAll(strings.ReplaceAll(text, "<(", "$("), ">(", "$("); hasSubstitution(text) {
		a.runHidden(c, form, text)
	}
}

// checkBashisms notes the syntax that a plain sh would read as other commands than bash does.
func (a *analyzer) checkBashisms(in *invocation, text string) {
	if !among(in.name, "sh dash ash posh") {
		return
	}
	for _, form := range [...]string{"&>", "[[", "$'", "(("} {
		if strings.Count(text, form) > strings.Count(text, "$"+form) {
			a.gap(in.context, facts.GapUnsupported, form+", which not every sh reads as bash does", nil)
		}
	}
}

func hasSubstitution(text string) bool {
	return strings.Contains(text, "$(") || strings.Contains(text, "`")
}
