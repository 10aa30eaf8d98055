package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
)

// redirection applies a statement's redirections, and keeps the facts that wait for its command's index.
type redirection struct {
	*analyzer
	c     context
	files []facts.File
	urls  []facts.URL
	// closers store what was written, once the command has run.
	closers []func()
}

func (a *analyzer) redirected(c context, statement *syntax.Stmt) {
	outer := a.afterStatement
	a.afterStatement = nil
	r := redirection{analyzer: a, c: c}
	for _, redirect := range statement.Redirs {
		r.apply(redirect)
	}
	call, _ := statement.Cmd.(*syntax.CallExpr)
	switch {
	case statement.Cmd == nil: // $(<file)
		a.emit(r.c, r.c.stdin.text, r.c.stdin.from)
	case call != nil && len(call.Args) == 1 && nameOf(statement) == "exec" && r.c.stdin.source != "":
		a.writeStream(c, descriptorDir+"0", r.c.stdin, false)
	}
	index := a.command(r.c, statement.Cmd)
	for _, file := range r.files {
		a.addFile(file, index)
	}
	for _, url := range r.urls {
		a.addURL(url, index)
	}
	for _, step := range append(r.closers, a.afterStatement...) {
		step()
	}
	a.afterStatement = outer
}

func (r *redirection) apply(redirect *syntax.Redirect) {
	operator := redirect.Op.String()
	number := "1"
	if operator[0] == '<' {
		number = "0"
	}
	if redirect.N != nil {
		number = redirect.N.Value
	}
	if name, ok := strings.CutPrefix(number, "{"); ok {
		number = r.newDescriptor()
		r.set(r.c, strings.TrimSuffix(name, "}"), number)
	}
	switch redirect.Op {
	case syntax.Hdoc, syntax.DashHdoc:
		r.feedText(number, r.hereDocument(redirect))
	case syntax.WordHdoc:
		r.feedText(number, r.word(r.c, redirect.Word)+"\n")
	default:
		for _, target := range r.fields(r.c, []*syntax.Word{redirect.Word}) {
			r.eachChoice([]string{target}, func(chosen []string) {
				r.open(operator, number, strings.Join(chosen, " "))
			})
		}
	}
}

func (r *redirection) hereDocument(redirect *syntax.Redirect) string {
	var text string
	if delimiter := redirect.Word.Lit(); delimiter != "" && !strings.Contains(delimiter, `\`) {
		text = r.document(r.c, redirect.Hdoc)
		// Bash joins continued lines before it looks for the delimiter, and the parser after.
		if _, after, ends := strings.Cut("\n"+strings.ReplaceAll(text, "\t", ""), "\n"+delimiter+"\n"); ends {
			r.gap(r.c, facts.GapHidden, "a here-document that ends on a continued line", nil)
			r.maybe(func() { r.runBash(r.c, after) })
		}
	} else if redirect.Hdoc != nil {
		text = redirect.Hdoc.Lit()
	}
	if redirect.Op != syntax.DashHdoc {
		return text
	}
	var trimmed strings.Builder
	for line := range strings.Lines(text) {
		trimmed.WriteString(strings.TrimLeft(line, "\t"))
	}
	return trimmed.String()
}

func (r *redirection) feedText(number, text string) {
	r.feed(number, stream{source: fromText, text: text, from: r.producers(text)})
}

func (r *redirection) feed(number string, content stream) {
	if number == "0" {
		r.c.stdin = content
	} else {
		r.writeStream(r.c, descriptorDir+number, content, false)
	}
}

func (r *redirection) open(operator, number, target string) {
	if strings.HasSuffix(operator, "&") {
		r.checkExpandedAgain(r.c, "a quoted substitution after >&", target)
		if target = strings.TrimSuffix(target, "-"); target == "" {
			return
		}
		if strings.Trim(target, "0123456789") == "" || hasHoles(target) && operator == "<&" {
			target = descriptorDir + target
		}
	} else if target == "-" {
		target = "./-"
	}
	if r.connect(number, target) {
		return
	}
	reads, writes := operator[0] == '<', operator[0] != '<' || operator == "<>"
	_, isDescriptor := descriptorOf(target)
	if reads || isDescriptor && number == "0" {
		r.feed(number, r.readStream(r.c, target))
		r.access(facts.Read, target, false)
	}
	if writes {
		r.access(facts.Write, target, !reads && !strings.Contains(operator, ">>"))
		r.collect(operator, number, target)
	}
}

// connect opens bash's /dev/tcp/host/port, if target is such a path.
func (r *redirection) connect(number, target string) bool {
	for _, scheme := range [...]string{"tcp", "udp"} {
		if rest, ok := strings.CutPrefix(target, "/dev/"+scheme+"/"); ok {
			from := []string{"/dev/" + scheme}
			r.urls = append(r.urls, address.Parse(strings.Replace(r.render(rest), "/", ":", 1), scheme))
			r.feed(number, stream{source: fromFile, text: r.unknown("$(<"+target+")", from), from: from})
			return true
		}
	}
	return false
}

func (r *redirection) access(access, target string, overwrites bool) {
	if file, ok := r.file(r.c, access, target); ok {
		file.Overwrites = overwrites
		r.files = append(r.files, file)
	}
	if hasHoles(target) {
		r.gap(r.c, facts.GapUnknownWord, target, r.producers(target))
	}
}

// collect sends standard output to a file, whose content is then known as far as the output is.
func (r *redirection) collect(operator, number, target string) {
	descriptor, isDescriptor := descriptorOf(target)
	substituted := isDescriptor && len(descriptor) > 1
	switch {
	case target == "/dev/null" && number == "1":
		r.c.stdout, r.c.output = nil, facts.ToFile
		return
	case target == "/dev/null", isDescriptor && descriptor == "1", isDescriptor && number != "1" && !substituted:
		return
	case isDescriptor && !substituted: // it may lead back to the same place
		r.c.output = facts.ToAgent
		r.emit(r.c, r.unknown("$(…)", nil)+"\n", nil)
		return
	}
	outer, name, collected := r.c, r.join(target), r.newSink()
	if number == "1" {
		r.c.stdout, r.c.output = collected, facts.ToFile
		if target == "/dev/tty" || substituted {
			r.c.output = facts.ToAgent
		}
	} else {
		collected.text.WriteString(r.unknown("$(<"+target+")", nil))
	}
	r.closers = append(r.closers, func() {
		r.writeStream(outer, name, collected.stream(), strings.Contains(operator, ">>"))
	})
}
