package shell

import (
	"errors"
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// maxStackFrames is well above what maxDepth levels need, and far below what harms the process.
const maxStackFrames = 6000

var errTooDeep = errors.New("nested too deeply")

// shallowReader feeds the parser, which recurses without a limit, and stops it when the stack
// grows too deep. Counting brackets beforehand would need a second parser to get quotes right.
type shallowReader struct{ text *strings.Reader }

func (r shallowReader) Read(buffer []byte) (int, error) {
	var frame [1]uintptr
	if runtime.Callers(maxStackFrames, frame[:]) > 0 {
		return 0, errTooDeep
	}
	return r.text.Read(buffer)
}

// walk calls visit on each node below root, for as long as it returns true on the way down.
// A chain such as 1+1+1 is as deep as it is long, though the parser reads it without recursion.
func (a *analyzer) walk(root syntax.Node, visit func(syntax.Node) bool) {
	depth := 0
	syntax.Walk(root, func(node syntax.Node) bool {
		if node == nil {
			depth--
			return false
		}
		if depth > 2*maxCommands {
			a.refuse("an expression has more than %d parts", maxCommands)
		}
		if !a.spend(1) || !visit(node) {
			return false
		}
		depth++
		return true
	})
}

// parse returns the statements before the first error, and that error.
func (a *analyzer) parse(text string) ([]*syntax.Stmt, error) {
	if !a.spend(statementWork + 4*len(text)) {
		return nil, nil
	}
	var statements []*syntax.Stmt
	var failure error
	for statement, err := range syntax.NewParser().StmtsSeq(shallowReader{strings.NewReader(text)}) {
		if err != nil {
			failure = err
		} else if failure == nil {
			statements = append(statements, statement)
		}
	}
	if errors.Is(failure, errTooDeep) {
		a.refuseDepth()
		return nil, nil
	}
	return statements, failure
}

// runBash reads text as bash, in the current shell.
func (a *analyzer) runBash(c context, text string) {
	text = strings.ToValidUTF8(text, "\ufffd")
	if strings.Contains(text, "\x00") {
		a.gap(c, facts.GapHidden, "a NUL byte", nil)
		text = strings.ReplaceAll(text, "\x00", "")
	}
	if !strings.Contains(text, "\r") {
		a.runSource(c, text)
		return
	}
	a.gap(c, facts.GapHidden, "a carriage return, which bash reads as a letter and other shells as a space", nil)
	a.branches(true,
		func() { a.runSource(c, strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", " ")) },
		func() { a.runSource(c, strings.ReplaceAll(text, "\r", returnMark)) })
}

func (a *analyzer) runSource(c context, text string) {
	if ended := a.endComments(text); ended != text {
		a.gap(c, facts.GapHidden, "a comment that ends in a backslash", nil)
		a.nested(func() { a.runSource(c, ended) })
		return
	}
	statements, err := a.parse(text)
	if err == nil {
		c.source = text
		a.statements(c, statements)
		return
	}
	a.gap(c, facts.GapSyntax, err.Error(), nil)
	if a.runClosed(c, text, err) {
		return
	}
	// The statement before an error may be cut short by it, so it is also read with the rest.
	c.source = text
	a.statements(c, statements)
	if len(statements) > 0 {
		if last := statements[len(statements)-1]; len(last.Redirs) == 0 {
			text = text[min(len(text), int(last.End().Offset())):]
		}
	}
	a.runPieces(c, text)
}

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

// runClosed reads text that only lacks its end: a quote, a bracket or a here-document's last line.
func (a *analyzer) runClosed(c context, text string, err error) bool {
	const maxRepairs = 3
	for range maxRepairs {
		ending := missingEnd(err)
		if ending == "" {
			return false
		}
		text += ending
		var statements []*syntax.Stmt
		if statements, err = a.parse(text); err == nil {
			c.source = text
			a.statements(c, statements)
			return true
		}
	}
	return false
}

// missingEnd returns the text whose absence the parser complains of, or "".
func missingEnd(err error) string {
	message := err.Error()
	if _, word, ok := strings.Cut(message, "unclosed here-document "); ok {
		return "\n" + strings.Trim(word, "`\"") + "\n"
	}
	if !strings.Contains(message, "reached EOF without") {
		return ""
	}
	message = message[:len(message)-1]
	if strings.HasSuffix(message, "`") {
		return "`"
	}
	return message[strings.LastIndexByte(message, '`')+1:]
}

// runPieces reads broken text as best it can: line by line, and a broken line operator by operator.
func (a *analyzer) runPieces(c context, text string) {
	a.maybe(func() {
		for line := range strings.Lines(text) {
			if a.runIfValid(c, line) {
				continue
			}
			for piece := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(";&|()`", r) }) {
				words := strings.Fields(piece)
				for len(words) > 0 && syntax.IsKeyword(words[0]) {
					words = words[1:]
				}
				if piece = strings.Join(words, " "); !a.runIfValid(c, piece) {
					a.runIfValid(c, quoteAll(strings.Fields(strings.NewReplacer(`"`, "", "'", "").Replace(piece))))
				}
			}
		}
	})
}

func (a *analyzer) runIfValid(c context, text string) bool {
	statements, err := a.parse(text)
	if err == nil {
		c.source = text
		a.statements(c, statements)
	}
	return err == nil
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
	for before, rest, found := strings.Cut(text, "["); found; before, rest, found = strings.Cut(rest, "[") {
		subscript := rest
		if end := strings.IndexAny(rest, "[]\n"); end >= 0 {
			subscript = rest[:end]
		}
		if before != "" && syntax.ValidName("_"+before[len(before)-1:]) && hasSubstitution(subscript) {
			a.runHidden(c, "a substitution inside an array subscript", subscript)
		}
	}
}

func hasSubstitution(text string) bool {
	return strings.Contains(text, "$(") || strings.Contains(text, "`")
}
