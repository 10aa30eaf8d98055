package shell

import (
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/paths"
)

const defaultIFS = " \t\n"

// quoting says how the parts of a word are read.
type quoting int

const (
	unquoted quoting = iota
	doubleQuoted
	inDocument
)

// expansion builds the fields of one word.
type expansion struct {
	*analyzer
	c context
	// splits is false where the shell neither splits nor globs, as in an assignment.
	splits bool
	fields []string
	field  strings.Builder
	// open is true once the current field exists, even if it is empty.
	open, globbed bool
}

// fields expands words as a command's arguments.
func (a *analyzer) fields(c context, words []*syntax.Word) []string {
	e := expansion{analyzer: a, c: c, splits: true}
	for _, word := range words {
		for _, parts := range a.braces(word) {
			e.parts(parts, unquoted)
			e.endField()
		}
	}
	return e.fields
}

// word expands a word to one string.
func (a *analyzer) word(c context, word *syntax.Word) string { return a.joined(c, word, unquoted) }

// document expands the body of a here-document whose delimiter is not quoted.
func (a *analyzer) document(c context, word *syntax.Word) string {
	return a.joined(c, word, inDocument)
}

func (a *analyzer) joined(c context, word *syntax.Word, how quoting) string {
	if word == nil {
		return ""
	}
	e := expansion{analyzer: a, c: c}
	e.parts(word.Parts, how)
	return e.field.String()
}

func (e *expansion) write(text string) {
	if e.spend(len(text)) {
		e.field.WriteString(text)
	}
	e.open = true
}

func (e *expansion) endField() {
	if e.globbed && e.field.Len() > paths.MaxGlobBytes {
		e.refuse("a pattern is over the limit of %d bytes", paths.MaxGlobBytes)
	}
	if e.open && e.spend(wordWork) {
		e.fields = append(e.fields, e.field.String())
	}
	e.field.Reset()
	e.open, e.globbed = false, false
}

// writeBare writes unquoted text, in which wildcards are live.
func (e *expansion) writeBare(text string) {
	wildcard := strings.IndexAny(text, "*?[")
	if wildcard >= 0 && text[wildcard] == '[' && text != "[[" && len(text) < paths.MaxGlobBytes && !strings.Contains(text[wildcard:], "]") {
		wildcard = strings.IndexAny(text, "*?")
	}
	if wildcard >= 0 && text != "[[" {
		e.write(text[:wildcard])
		e.startGlob()
		text = text[wildcard:]
	}
	if text != "" {
		e.write(text)
	}
}

func (e *expansion) startGlob() {
	if e.splits && !e.globbed {
		e.write(globMark)
		e.globbed = true
	}
}

func (e *expansion) parts(parts []syntax.WordPart, how quoting) {
	for i, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text := part.Value
			if i == 0 && how == unquoted {
				text = e.tilde(text, len(parts) == 1)
			}
			e.literal(text, how)
		case *syntax.SglQuoted:
			if part.Dollar {
				text, _, _ := strings.Cut(unescape(part.Value, false), "\x00")
				e.write(text)
			} else {
				e.write(part.Value)
			}
		case *syntax.DblQuoted:
			if len(part.Parts) == 0 {
				e.write("")
			}
			e.parts(part.Parts, doubleQuoted)
		case *syntax.ParamExp:
			if how == doubleQuoted && !isList(part) { // "$unset" is an empty word, where "$@" may be none
				e.write("")
			}
			e.nested(func() { e.values(e.parameter(e.c, part), how) })
		case *syntax.CmdSubst:
			e.values([]string{e.substitute(e.c, part)}, how)
		case *syntax.ProcSubst:
			e.write(e.processFile(e.c, part))
		case *syntax.ArithmExp:
			e.sum(part)
		case *syntax.ExtGlob:
			e.extendedGlob(part)
		default:
			e.write(e.unknown(e.c.textOf(part), nil))
		}
	}
}

// tilde writes the home that starts text, also after name=, and returns what is left.
func (e *expansion) tilde(text string, wholeWord bool) string {
	name, rest, assigns := strings.Cut(text, "=")
	if assigns && syntax.ValidName(name) && strings.HasPrefix(rest, "~") {
		e.write(name + "=")
		text = rest
	}
	prefix, _, hasSlash := strings.Cut(text, "/")
	if !strings.HasPrefix(prefix, "~") || !hasSlash && !wholeWord {
		return text
	}
	home, ok := e.resolver.ExpandHome(prefix)
	switch {
	case prefix == "~":
		home = e.value(e.c, "HOME")
	case prefix == "~+":
		home = e.cwd()
	case prefix == "~-":
		home = e.value(e.c, "OLDPWD")
	case !syntax.ValidName(strings.NewReplacer("-", "_", ".", "_").Replace(prefix[1:])):
		return text
	case !ok:
		home = e.unknown(prefix, nil)
	}
	if home == "" { // with HOME unset or empty, the shell asks the system
		home = e.out.Home
	}
	e.write(home)
	return text[len(prefix):]
}

// literal writes source text, less the backslashes that quote.
func (e *expansion) literal(text string, how quoting) {
	for text != "" {
		plain, rest, escaped := strings.Cut(text, `\`)
		if how == unquoted {
			e.writeBare(plain)
		} else {
			e.write(plain)
		}
		switch {
		case !escaped:
			return
		case rest == "":
			e.write(`\`)
			return
		case rest[0] == '\n':
		case how == unquoted, strings.IndexByte("$`\\", rest[0]) >= 0, how == doubleQuoted && rest[0] == '"':
			e.write(rest[:1])
		default:
			e.write(`\` + rest[:1])
		}
		text = rest[1:]
	}
}

// values writes what a variable or a substitution gave: one value, or each of an array's.
func (e *expansion) values(values []string, how quoting) {
	for i, value := range values {
		if i > 0 && e.splits {
			e.endField()
		} else if i > 0 {
			e.write(" ")
		}
		if how == unquoted && e.splits {
			e.split(value)
		} else {
			e.write(value)
		}
	}
}

// split writes an unquoted value, which IFS cuts into fields.
func (e *expansion) split(value string) {
	separators := defaultIFS
	if ifs := e.lookup(e.c, "IFS"); len(ifs) > 0 {
		separators = ifs[0]
	}
	if hasHoles(separators) {
		e.gap(e.c, facts.GapUnknownWord, "$IFS", nil)
		separators = defaultIFS
	}
	value = e.splitOptions(value, separators)
	for value != "" && e.err == nil {
		end := strings.IndexAny(value, separators)
		if end < 0 {
			e.writeBare(value)
			return
		}
		e.writeBare(value[:end])
		e.endField()
		value = value[end+1:]
	}
}

// splitOptions prepares holes with options to be cut into fields once an option is chosen.
func (e *expansion) splitOptions(value, separators string) string {
	if !hasHoles(value) {
		return value
	}
	return strings.Map(func(r rune) rune {
		h, _ := e.holeAt(r)
		if h.options == nil {
			return r
		}
		options, changed := make([]string, len(h.options)), false
		for i, option := range h.options {
			fields := strings.FieldsFunc(e.splitOptions(option, separators), func(r rune) bool { return strings.ContainsRune(separators, r) })
			if options[i] = strings.Join(fields, splitMark); len(fields) == 0 {
				options[i] = splitMark
			}
			changed = changed || options[i] != option
			e.spend(statementWork + len(option))
		}
		if h.options = options; !changed || e.err != nil {
			return r
		}
		return []rune(e.addHole(h) + "?")[0]
	}, value)
}

func (e *expansion) sum(expression *syntax.ArithmExp) {
	if number, ok := e.calculate(e.c, expression.X); ok {
		e.write(strconv.Itoa(number))
		return
	}
	e.nested(func() { e.arithmetic(e.c, expression) })
	e.write(e.unknown(e.c.textOf(expression), nil))
}

func (e *expansion) extendedGlob(glob *syntax.ExtGlob) {
	pattern := glob.Pattern.Value
	e.checkExpandedAgain(e.c, "a substitution inside an extended glob", pattern)
	if e.startGlob(); glob.Op == syntax.GlobZeroOrMore && e.isQualifier(pattern) { // zsh's *(N)
		e.write("*")
		return
	}
	if strings.ContainsAny(pattern, `'":{$`) || strings.HasPrefix(pattern, "+") {
		e.gap(e.c, facts.GapHidden, "a glob qualifier, which can run a command in zsh", nil)
	}
	e.write(glob.Op.String() + pattern + ")")
}

// substitute returns the output of $(...).
func (a *analyzer) substitute(c context, substitution *syntax.CmdSubst) string {
	output := a.capture(c, func(c context) { a.statements(c, substitution.Stmts) })
	text := strings.ReplaceAll(strings.TrimRight(output.text, "\n"), "\x00", "")
	if h, ok := a.onlyHole(text); ok && h.options == nil {
		h.source = c.textOf(substitution)
		return a.holeFor(h)
	}
	return text
}
