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

// lookEveryBytes cannot nest far enough to do harm, and a look at the stack costs more than parsing them.
const lookEveryBytes = 4 << 10

var errTooDeep = errors.New("nested too deeply")

// shallowReader feeds the parser, which recurses without a limit, and stops it when the stack
// grows too deep. Counting brackets beforehand would need a second parser to get quotes right.
type shallowReader struct{ text *strings.Reader }

func (r shallowReader) Read(buffer []byte) (int, error) {
	var frame [1]uintptr
	done := int(r.text.Size()) - r.text.Len()
	if (done+len(buffer))/lookEveryBytes > done/lookEveryBytes && runtime.Callers(maxStackFrames, frame[:]) > 0 {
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
	return a.parseAs(syntax.LangBash, text)
}

func (a *analyzer) parseAs(dialect syntax.LangVariant, text string) ([]*syntax.Stmt, error) {
	if !a.spend(statementWork + 4*len(text)) {
		return nil, nil
	}
	var statements []*syntax.Stmt
	var failure error
	for statement, err := range syntax.NewParser(syntax.Variant(dialect)).StmtsSeq(shallowReader{strings.NewReader(text)}) {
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
	if joined := strings.ReplaceAll(text, "$\\\n", "$"); joined != text {
		a.gap(c, facts.GapHidden, "a line break after a dollar sign", nil)
		a.nested(func() { a.runSource(c, joined) })
		return
	}
	statements, err := a.parse(text)
	if err == nil {
		c.source = text
		if a.differsInZsh(text, statements) {
			a.maybe(func() { a.runZsh(c, text) })
		}
		a.statements(c, statements)
		return
	}
	if a.runZsh(c, text) {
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
