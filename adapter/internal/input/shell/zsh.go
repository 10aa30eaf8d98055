package shell

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// Claude Code runs its Bash tool in zsh on macOS, and the hook is not told. So text is read as
// bash, and as zsh where it has a form that only zsh gives a meaning to.

// shortForms rewrites the loops and blocks of zsh that the parser lacks, in this order.
var shortForms = sync.OnceValue(func() (forms []shortForm) {
	const start, body = `((?:^|[;&|\n])\s*)`, `(\{[^\n]*\}|[^\s{;][^;\n]*)`
	for _, form := range [][2]string{
		{`\}\s*always\s*\{`, `}; {`},
		{start + `if (\[\[[^\n]*?\]\]|\(\([^\n]*?\)\)) \{`, `$1$2 && {`},
		{start + `if (\[\[[^\n\]]*\]\]) (\w)`, `$1$2 && $3`},
		{start + `((?:while|until|for) (?:\[\[[^\n\]]*\]\]|\(\([^\n)]*\)\))) (\{[^\n]*\}|[^\s{;&|d][^;\n]*)`, `$1$2; do $3; done`},
		{start + `\(\) *(\{[^\n]*\}) +([^\s;&|])`, `${1}anonymous() $2; anonymous $3`},
		{`\} else \{`, `} || {`},
		{start + `repeat [\w$]+[; ]+(do\b|\{)`, `${1}for _ in 1 2; $2`},
		{start + `foreach (\w+) \(([^\n]*?)\)[;\s]((?s).*?)[;\n]\s*end\b`, `${1}for $2 in $3; do $4; done`},
		{start + `for (\w+) (?:[^i\W]\w*|i) (in |\()`, `${1}for $2 $3`}, // the second name stays unknown
		{start + `for (\w+) \(([^\n]*?)\)[; ]+`, `${1}for $2 in $3; `},
		{start + `(for \w+ in [^;\n]*); *do\b`, "$1$2\ndo"},
		{start + `(for \w+ in [^;\n]*); *` + body, `$1$2; do $3; done`},
	} {
		forms = append(forms, shortForm{regexp.MustCompile(form[0]), form[1]})
	}
	return forms
})

type shortForm struct {
	short *regexp.Regexp
	long  string
}

// runZsh reads text as zsh, and reports whether it is zsh.
func (a *analyzer) runZsh(c context, text string) bool {
	statements, err := a.parseAs(syntax.LangZsh, text)
	if (err != nil || strings.Contains(text, "repeat ") || strings.Contains(text, "foreach ")) && a.spend(32*len(text)) {
		for _, form := range shortForms() {
			text = form.short.ReplaceAllString(text, form.long)
		}
		statements, err = a.parseAs(syntax.LangZsh, text)
	}
	if err != nil {
		return false
	}
	c.source = text
	for _, statement := range statements {
		a.walk(statement, func(node syntax.Node) bool {
			if word, ok := node.(*syntax.Word); ok {
				a.readGroups(c, word)
			}
			return true
		})
	}
	a.statements(c, statements)
	return true
}

// differsInZsh reports whether valid bash means something more to zsh: >! file, or repeat 2 { ... }.
func (a *analyzer) differsInZsh(text string, statements []*syntax.Stmt) bool {
	if !strings.Contains(text, ">!") && !strings.Contains(text, ">&!") && !strings.Contains(text, "repeat ") {
		return false
	}
	found := false
	for _, statement := range statements {
		a.walk(statement, func(node syntax.Node) bool {
			switch node := node.(type) {
			case *syntax.Redirect:
				found = found || strings.HasPrefix(text[min(len(text), int(node.Word.Pos().Offset())):], "!")
			case *syntax.Stmt:
				found = found || nameOf(node) == "repeat"
			}
			return !found
		})
	}
	return found
}

// readGroups rewrites the round brackets of a pattern, which the parser leaves as text: (a|b) is
// bash's @(a|b), and a qualifier such as (N), or a flag such as (#i), only picks among the matches.
func (a *analyzer) readGroups(c context, word *syntax.Word) {
	for i, part := range word.Parts {
		text, ok := part.(*syntax.Lit)
		if !ok || !strings.HasPrefix(text.Value, "(") || !strings.HasSuffix(text.Value, ")") {
			continue
		}
		inside := text.Value[1 : len(text.Value)-1]
		if among(inside, "#i #I #l") || i > 0 && i == len(word.Parts)-1 && a.isQualifier(strings.TrimPrefix(inside, "#q")) {
			text.Value = ""
			continue
		}
		if !strings.Contains(inside, "|") {
			a.gap(c, facts.GapHidden, "a glob qualifier, which can run a command in zsh", nil)
		}
		word.Parts[i] = &syntax.ExtGlob{OpPos: text.Pos(), Op: syntax.GlobOne, Pattern: &syntax.Lit{ValuePos: text.Pos(), ValueEnd: text.End(), Value: inside}}
	}
}

// isQualifier reports whether text is glob qualifiers that run nothing, as the N. of *(N.) are.
// Modifiers may follow that shorten each name, but not :h, which leads to the folder.
func (a *analyzer) isQualifier(text string) bool {
	text, modifiers, _ := strings.Cut(text, ":")
	if strings.Trim(modifiers, ":tre") != "" {
		return false
	}
	for i, r := range text {
		isCount := r == '+' && i+1 < len(text) && text[i+1] >= '0' && text[i+1] <= '9'
		if !isCount && !strings.ContainsRune("/.@=*%^-,[]0123456789ADEFGILMNORSTUWXYacdfhklmnoprstwx", r) {
			return false
		}
	}
	a.dotGlob = a.dotGlob || strings.Contains(text, "D")
	return text+modifiers != ""
}

// zshParameter expands what only zsh has: ${(f)x}, ${${x}}, $x[1], ${x:h}, and $x for a whole array.
func (a *analyzer) zshParameter(c context, p *syntax.ParamExp) ([]string, bool) {
	var values, modifiers []string
	if p.Param != nil {
		values = a.byName[p.Param.Value].values
	}
	for _, modifier := range p.Modifiers {
		modifiers = append(modifiers, modifier.Value)
	}
	if p.Slice != nil && p.Slice.Length == nil { // to bash, ${x:h} starts at the variable h
		if name, ok := p.Slice.Offset.(*syntax.Word); ok && among(name.Lit(), "h t r") && a.byName[name.Lit()].values == nil {
			modifiers = append(modifiers, name.Lit())
		}
	}
	switch {
	case p.Param == nil || p.Flags != nil || p.IsSet || p.Short && p.Index != nil:
		return a.opaqueParameter(c, p, values), true
	case modifiers != nil:
		if edited, ok := modify(a.selected(c, p.Param.Value, p.Index), modifiers); ok {
			return edited, true
		}
		return a.opaqueParameter(c, p, values), true
	case p.Short && !p.Length && len(values) > 1 && syntax.ValidName(p.Param.Value): // bash takes only the first
		return a.lookup(c, p.Param.Value), true
	}
	return nil, false
}

// opaqueParameter reads the substitutions in an expansion whose value is not worked out.
func (a *analyzer) opaqueParameter(c context, p *syntax.ParamExp, values []string) []string {
	values = slices.Clip(values)
	if p.NestedParam != nil {
		values = append(values, a.word(c, &syntax.Word{Parts: []syntax.WordPart{p.NestedParam}}))
	}
	a.walk(p, func(node syntax.Node) bool {
		word, ok := node.(*syntax.Word)
		if ok {
			values = append(values, a.word(c, word))
		}
		return !ok && node != p.NestedParam
	})
	isPlainPrompt := p.Param == nil && p.NestedParam == nil && !strings.ContainsAny(strings.TrimPrefix(c.textOf(p), "$"), "$`") // as in ${(%):-%x}
	if p.Flags != nil && strings.ContainsAny(p.Flags.Value, "e%") && !isPlainPrompt {
		a.runHidden(c, "a value that zsh expands again", strings.Join(values, " "))
	}
	return []string{a.unknown(c.textOf(p), a.producers(values...))}
}

// modify applies :h, :t and :r, which give a path's folder, its name, and all but its extension.
func modify(values, modifiers []string) ([]string, bool) {
	ok := true
	for i := 0; ok && i < len(modifiers); i++ {
		switch modifiers[i] {
		case "h":
			values, ok = edit(values, func(name string) string { return path.Dir(path.Clean(name)) })
		case "t":
			values, ok = edit(values, path.Base)
		case "r":
			values, ok = edit(values, func(name string) string { return strings.TrimSuffix(name, path.Ext(name)) })
		default:
			ok = false
		}
	}
	return values, ok
}
