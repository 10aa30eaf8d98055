package shell

import (
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// The values of facts.Stdin.Source, less "none".
const (
	fromPipe = "pipe"
	fromFile = "file"
	fromText = "text"
)

const descriptorDir = "/dev/fd/"

// stream is the content of a pipe, a file or a here-document.
type stream struct {
	// source is "" when there is no input.
	source string
	text   string
	// from lists every program whose output can be in it.
	from []string
}

// sink gathers what commands write.
type sink struct {
	text strings.Builder
	from []string
	// uncertain and jumps are the analyzer's, from when it was made.
	uncertain, jumps int
}

func (a *analyzer) newSink() *sink { return &sink{uncertain: a.uncertain, jumps: a.jumps} }

func (s *sink) stream() stream { return stream{source: fromFile, text: s.text.String(), from: s.from} }

// emit writes to a context's standard output. In a branch or a loop the text may be written
// any number of times, so a hole follows it.
func (a *analyzer) emit(c context, text string, from []string) {
	out := c.stdout
	if out == nil || !a.spend(len(text)+len(from)*(1+len(out.from))) {
		return
	}
	out.from = union(out.from, from)
	out.text.WriteString(text)
	if (a.uncertain > out.uncertain || a.jumps > out.jumps) && text != "" && !hasHoles(text) {
		out.text.WriteString(a.unknown("$(…)", nil) + "\n")
	}
}

// capture runs step in a subshell and returns its output.
func (a *analyzer) capture(c context, step func(context)) stream {
	c.stdout, c.output = a.newSink(), facts.ToSubstitution
	a.subshell(func() { step(c) })
	return c.stdout.stream()
}

func (a *analyzer) newDescriptor() string {
	const first = 63 // as bash numbers them
	a.descriptors++
	return strconv.Itoa(first + a.descriptors - 1)
}

// processFile returns the path that stands for <(...) or >(...).
func (a *analyzer) processFile(c context, substitution *syntax.ProcSubst) string {
	name := descriptorDir + a.newDescriptor()
	step := func(c context) { a.statements(c, substitution.Stmts) }
	if substitution.Op != syntax.CmdOut {
		a.written[name] = a.capture(c, step)
		return name
	}
	a.afterStatement = append(a.afterStatement, func() {
		c.stdin = a.readStream(c, name)
		c.stdin.source = fromPipe
		a.subshell(func() { step(c) })
	})
	return name
}

func (a *analyzer) coprocess(c context, clause *syntax.CoprocClause) {
	name, descriptor := "COPROC", a.newDescriptor()
	if clause.Name != nil {
		name = a.word(c, clause.Name)
	}
	c.background, c.stdin = true, stream{source: fromPipe, text: a.unknown("$"+name, nil)}
	a.written[descriptorDir+descriptor] = a.capture(c, func(c context) { a.statement(c, clause.Stmt) })
	a.set(c, name, descriptor, a.newDescriptor())
}

// descriptorOf returns the number of the descriptor that a path names.
func descriptorOf(name string) (number string, ok bool) {
	switch name {
	case "-", "/dev/stdin":
		return "0", true
	case "/dev/stdout":
		return "1", true
	case "/dev/stderr":
		return "2", true
	}
	if strings.HasPrefix(name, descriptorDir) || strings.HasPrefix(name, "/proc/") {
		_, number, ok = strings.Cut(name, "/fd/")
	}
	return number, ok && !strings.Contains(number, "/")
}

// streamKey returns the key in analyzer.written for a path.
func (a *analyzer) streamKey(c context, name string) string {
	if number, ok := descriptorOf(name); ok {
		return descriptorDir + number
	}
	key := a.resolver.System.Abs("/", a.join(name))
	if c.remote {
		return "remote:" + key
	}
	return key
}

// input returns a context's standard input, which an earlier exec may have replaced.
func (a *analyzer) input(c context) stream {
	if c.stdin.source == "" {
		return a.written[descriptorDir+"0"]
	}
	return c.stdin
}

// content returns what the call itself has put at a path.
func (a *analyzer) content(c context, name string) (stream, bool) {
	number, isDescriptor := descriptorOf(name)
	switch {
	case name == "/dev/null":
		return stream{source: fromFile}, true
	case isDescriptor && number == "0":
		return a.input(c), true
	case isDescriptor && hasHoles(number):
		return stream{source: fromFile, text: a.unknown(name, a.descriptorProducers), from: a.descriptorProducers}, true
	}
	content, ok := a.written[a.streamKey(c, name)]
	return content, ok
}

// writtenPaths returns, in order, the keys of analyzer.written that match.
func (a *analyzer) writtenPaths(match func(key string) bool) []string {
	var keys []string
	for key := range a.written {
		if match(key) {
			keys = append(keys, key)
		}
	}
	if !a.spend(2*len(a.written) + statementWork*len(keys)) {
		return nil
	}
	slices.Sort(keys)
	return keys
}

// readStream returns the content of a path, which is unknown unless the call wrote it.
func (a *analyzer) readStream(c context, name string) stream {
	if content, ok := a.content(c, name); ok {
		a.doubt(c, name)
		return content
	}
	return a.unknownContent(c, name)
}

func (a *analyzer) unknownContent(c context, name string) stream {
	return stream{source: fromFile, text: a.fileContent(c, name)}
}

// doubt notes that a file which the call wrote is read back: anything may have changed it since.
func (a *analyzer) doubt(c context, name string) {
	if !isPlumbing(name) {
		a.gap(c, facts.GapUnknownWord, "$(<"+name+")", nil)
	}
}

// writeStream records what a path now holds. If the write may not happen, the old content counts too.
func (a *analyzer) writeStream(c context, name string, content stream, appends bool) {
	key := a.streamKey(c, name)
	old, existed := a.written[key]
	if appends && !existed {
		old = a.unknownContent(c, name)
		old.text += "\n"
	}
	if appends || existed && a.uncertain > 0 && old.text != content.text {
		if !appends {
			old.text += "\n"
		}
		content.from = union(old.from, content.from)
		if content.text = old.text + content.text; len(content.text) > maxCommandBytes {
			content.text = a.unknown("$(<"+name+")", content.from)
		}
		a.spend(len(content.text) / 8)
	}
	if strings.HasPrefix(key, descriptorDir) {
		a.descriptorProducers = union(a.descriptorProducers, content.from)
	}
	a.written[key], a.lastWritten[baseOf(name)] = content, a.join(name)
}
