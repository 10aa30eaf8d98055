// Package powershell rewrites plain PowerShell and cmd.exe as the bash that runs the same
// commands, so that one analysis serves all three. What is not plain is reported, and the
// commands inside it are still read.
package powershell

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// maxDepth bounds nested brackets. Deeper ones are left unread.
const maxDepth = 30

// unknownValue expands to something that the shell analysis cannot know.
const unknownValue = `"$expression"`

// Translate rewrites PowerShell, and lists the parts that it could not read.
func Translate(text string) (script string, unread []string) {
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n", "‘", "'", "’", "'", "“", `"`, "”", `"`, "–", "-", "—", "-", "\u00a0", " ")
	t := &translator{rest: plain.Replace(text)}
	script = t.statements(0)
	return script, t.unread
}

type translator struct {
	rest   string
	depth  int
	unread []string
}

// word is one argument, as bash. plain is its text if it is a bare word.
type word struct{ bash, plain string }

func (t *translator) giveUp(part string) {
	const maxUnread, maxPartBytes = 20, 80
	if len(t.unread) < maxUnread {
		t.unread = append(t.unread, "PowerShell: "+part[:min(len(part), maxPartBytes)])
	}
}

func (t *translator) take(prefix string) bool {
	rest, ok := strings.CutPrefix(t.rest, prefix)
	t.rest = rest
	return ok
}

// statements reads up to and including closer, or to the end if it is 0.
func (t *translator) statements(closer byte) string {
	if t.depth++; t.depth > maxDepth {
		t.giveUp("brackets nested too deeply")
		t.rest = ""
	}
	defer func() { t.depth-- }()
	var script strings.Builder
	joiner := ""
	for {
		t.skipSpace()
		if t.rest == "" || closer != 0 && t.take(string(closer)) {
			break
		}
		if command := t.command(); command != "" {
			script.WriteString(joiner + command)
			joiner = "\n"
		}
		switch t.skipSpace(); {
		case t.take("&&"), t.take("||"):
			joiner = strings.Replace(joiner, "\n", " && ", 1) // either way, what follows may not run
		case t.take("|"):
			joiner = strings.Replace(joiner, "\n", " | ", 1)
		case t.take(";"), t.take("\n"), t.take("&"):
		case t.rest != "" && t.rest[0] != closer && strings.ContainsAny(t.rest[:1], ")}"):
			t.giveUp(t.rest)
			t.rest = t.rest[1:]
		}
	}
	return script.String()
}

func (t *translator) skipSpace() {
	for {
		t.rest = strings.TrimLeft(t.rest, " \t,")
		switch {
		case t.take("`\n"):
		case t.take("<#"):
			_, t.rest, _ = strings.Cut(t.rest, "#>")
		case strings.HasPrefix(t.rest, "#"):
			line, _, _ := strings.Cut(t.rest, "\n")
			t.rest = t.rest[len(line):]
		default:
			return
		}
	}
}

// command reads one element of a pipeline.
func (t *translator) command() string {
	if name, ok := t.assignment(); ok {
		return name + `="$(` + t.value() + "\n)\""
	}
	if script, ok := t.control(); ok {
		return script
	}
	source := t.rest
	invoked := !strings.HasPrefix(t.rest, "&&") && t.take("&")
	words, redirections := t.words()
	source = source[:len(source)-len(t.rest)]
	switch {
	case len(words) == 0:
		return strings.TrimSpace(redirections)
	case isKeyword(words[0].plain):
		t.giveUp(source)
		return ": " + join(words[1:])
	case words[0].plain != "" && !strings.ContainsAny(words[0].plain[:1], "0123456789-!"):
		words[0].bash = quote(programs.Cmdlet(words[0].plain))
	case !invoked: // an expression, whose value is the output
		if len(words) > 1 && !isPlain(words) {
			t.giveUp(source)
		}
		words = slices.Insert(words, 0, word{bash: "Write-Output"})
	}
	return join(words) + redirections
}

// value reads the pipeline on the right of an assignment.
func (t *translator) value() string {
	if t.depth++; t.depth > maxDepth {
		t.rest = ""
	}
	defer func() { t.depth-- }()
	var elements []string
	for {
		t.skipSpace()
		if command := t.command(); command != "" {
			elements = append(elements, command)
		}
		if strings.HasPrefix(t.rest, "||") || !t.take("|") {
			return strings.Join(elements, " | ")
		}
	}
}

// assignment reads "$name =" and returns the start of the bash that does the same.
func (t *translator) assignment() (string, bool) {
	if !strings.HasPrefix(t.rest, "$") {
		return "", false
	}
	name := variableName(t.rest[1:])
	rest, ok := strings.CutPrefix(strings.TrimLeft(t.rest[1+len(name):], " \t"), "=")
	if !ok || name == "" {
		return "", false
	}
	if t.rest = rest; strings.HasPrefix(strings.ToLower(name), "env:") {
		return "export " + bashName(name), true
	}
	return bashName(name), true
}

func (t *translator) words() (words []word, redirections string) {
	var redirected strings.Builder
	for t.skipSpace(); t.rest != "" && !strings.ContainsAny(t.rest[:1], "\n;|&)}"); t.skipSpace() {
		stream := strings.TrimLeft(t.rest[:min(2, len(t.rest))], "123456*")
		if !strings.HasPrefix(stream, ">") {
			words = append(words, t.word())
			continue
		}
		operator := " >"
		if t.rest[0] != '>' && t.rest[0] != '1' && t.rest[0] != '*' {
			operator = " 2>"
		}
		if t.rest = strings.TrimLeft(t.rest, "123456*")[1:]; t.take(">") {
			operator += ">"
		}
		if t.skipSpace(); !t.take("&1") && !t.take("&2") {
			redirected.WriteString(operator + t.word().bash)
		}
	}
	return words, redirected.String()
}

func join(words []word) string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.bash
	}
	return strings.Join(texts, " ")
}

func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
