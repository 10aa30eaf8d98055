// Package powershell rewrites PowerShell and cmd.exe as the bash that runs the same commands, so
// that one analysis serves all three.
//
// Every PowerShell variable becomes a bash array, and the objects in a pipeline become lines.
// A cmdlet's arguments are bound as PowerShell binds them (binding.go), and what bash cannot
// express is left to Compute. What cannot be read is reported, and the commands in it still count.
package powershell

import (
	"sort"
	"strconv"
	"strings"
)

// MaxDepth bounds nested brackets, and chains of members or assignments.
const MaxDepth = 40

// maxWork bounds the bytes that a translation repeats, as splatting does. A command counts as some more.
const maxWork, commandWork = 16 << 20, 1 << 10

// prologue splits output at line ends only, and keeps $HOME apart from $env:HOME, which can be set.
const prologue = "IFS='\n' home=\"$HOME\" USERPROFILE=\"$HOME\"\n"

// Script is a translation.
type Script struct {
	Bash string
	// Sites holds what was typed for each command and substitution, by its offset in Bash.
	Sites map[int]Site
	// Unread lists the parts that were not understood.
	Unread []string
	// TooDeep is set when a limit ended the translation early.
	TooDeep bool
}

// Site is a piece of the text as it was typed, and its first line, counted from 1.
type Site struct {
	Text string
	Line int
}

type translator struct {
	Script
	source, rest string
	depth, work  int
	// spans holds the start and end in source of each site.
	spans [][2]int
	// comment holds the length of rest before and after the last comment, which no site ends with.
	comment [2]int
	names
}

// Translate rewrites PowerShell. If it is a script, its param block takes args.
func Translate(text string, args []string) Script {
	plain := strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "‘", "'", "’", "'", "“", `"`, "”", `"`, "–", "-", "—", "-", "\u00a0", " ")
	text = plain.Replace(strings.ToValidUTF8(text, "\ufffd"))
	t := translate(text, args, map[string]routine{})
	if len(t.functions) > 0 { // one may call another that is defined after it
		t = translate(text, args, t.functions)
	}
	return t.Script
}

func translate(text string, args []string, functions map[string]routine) *translator {
	t := &translator{source: text, rest: text, names: names{
		functions: functions, aliases: map[string]string{}, tables: map[string][]argument{}, lists: map[string]bool{},
	}}
	start, _ := t.pass(t.paramBlock(), scriptArguments(args))
	t.finish(prologue + start + t.statements(0))
	return t
}

// Until finish, a site is its number between two bytes that UTF-8 never uses.
const siteStart, siteEnd = "\xfe", "\xff"

// site labels the bash that follows it with what has been read since rest was from.
func (t *translator) site(from string) string {
	left := len(t.rest)
	if left == t.comment[1] && left < t.comment[0] && t.comment[0] < len(from) {
		left = t.comment[0]
	}
	t.spans = append(t.spans, [2]int{len(t.source) - len(from), len(t.source) - left})
	return siteStart + strconv.Itoa(len(t.spans)-1) + siteEnd
}

func (t *translator) finish(labelled string) {
	var lineEnds []int
	for i := range len(t.source) {
		if t.source[i] == '\n' {
			lineEnds = append(lineEnds, i)
		}
	}
	var bash strings.Builder
	t.Sites = map[int]Site{}
	for piece := range strings.SplitSeq(labelled, siteStart) {
		if number, rest, ok := strings.Cut(piece, siteEnd); ok {
			index, _ := strconv.Atoi(number)
			start, end := t.spans[index][0], t.spans[index][1]
			t.Sites[bash.Len()] = Site{strings.TrimSpace(t.source[start:end]), 1 + sort.SearchInts(lineEnds, start)}
			piece = rest
		}
		bash.WriteString(piece)
	}
	t.Bash = bash.String()
}

func (t *translator) giveUp(part string) {
	const maxUnread, maxPartBytes = 20, 80
	if len(t.Unread) < maxUnread {
		t.Unread = append(t.Unread, "PowerShell: "+part[:min(len(part), maxPartBytes)])
	}
}

// descend goes one level deeper, and returns the way back.
func (t *translator) descend() (back func()) {
	t.depth++
	t.within(t.depth, MaxDepth)
	return func() { t.depth-- }
}

// within ends the translation if a count is over its limit.
func (t *translator) within(count, limit int) bool {
	if count > limit {
		t.TooDeep, t.rest = true, ""
	}
	return !t.TooDeep
}

// spend counts work, and reports whether the translation may go on.
func (t *translator) spend(bytes int) bool {
	t.work += bytes
	return t.within(t.work, maxWork)
}

func (t *translator) at(prefix string) bool { return strings.HasPrefix(t.rest, prefix) }

// atAny reports whether the next byte is in set.
func (t *translator) atAny(set string) bool {
	return t.rest != "" && strings.IndexByte(set, t.rest[0]) >= 0
}

func (t *translator) take(prefix string) bool {
	rest, ok := strings.CutPrefix(t.rest, prefix)
	t.rest = rest
	return ok
}

// takeUntil takes one byte, and then all before the first of stops.
func (t *translator) takeUntil(stops string) string {
	text := t.rest
	if end := strings.IndexAny(text[min(1, len(text)):], stops); end >= 0 {
		text = text[:1+end]
	}
	t.rest = t.rest[len(text):]
	return text
}

// takeName takes letters, digits and any of extra, and returns them in lower case.
func (t *translator) takeName(extra string) string {
	name := t.rest
	if end := strings.IndexFunc(name, func(r rune) bool { return !isNameRune(r) && !strings.ContainsRune(extra, r) }); end >= 0 {
		name = name[:end]
	}
	t.rest = t.rest[len(name):]
	return strings.ToLower(name)
}

// takeKeyword takes the next word, even on a later line, if it is one of keywords.
func (t *translator) takeKeyword(keywords string) string {
	from := t.rest
	t.skipLines()
	if word := t.takeName(`-.\/`); among(word, keywords) {
		t.skipSpace()
		return word
	}
	t.rest = from
	return ""
}

// takeAfterLines takes prefix, even on a later line.
func (t *translator) takeAfterLines(prefix string) bool {
	from := t.rest
	if t.skipLines(); t.take(prefix) {
		return true
	}
	t.rest = from
	return false
}

func (t *translator) skipSpace() {
	for {
		t.rest = strings.TrimLeft(t.rest, " \t\f\v")
		switch from := t.rest; {
		case t.take("`\n"):
		case t.take("<#"):
			_, t.rest, _ = strings.Cut(t.rest, "#>")
		case t.at("#"):
			t.takeUntil("\n")
			t.comment = [2]int{len(from), len(t.rest)}
		default:
			return
		}
	}
}

func (t *translator) skipLines() {
	for t.skipSpace(); t.take("\n"); {
		t.skipSpace()
	}
}

// among reports whether word is in a list that has spaces between its words.
func among(word, list string) bool {
	return word != "" && strings.Contains(" "+list+" ", " "+word+" ")
}
