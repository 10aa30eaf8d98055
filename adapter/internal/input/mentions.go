package input

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// maxMentions bounds the files of one prompt, which may be a pasted log.
const maxMentions = 1000

// addMentions states the files that @name and @"a name" attach to a prompt. No tool call reads them.
func (b *builder) addMentions(prompt string) {
	seen := map[string]bool{"": true}
	for before, rest, found := strings.Cut(prompt, "@"); found; before, rest, found = strings.Cut(rest, "@") {
		last, _ := utf8.DecodeLastRuneInString(before)
		if atStart := len(rest) == len(prompt)-1; !atStart && !startsMention(last) {
			continue
		}
		name := mentioned(rest)
		if seen[name] {
			continue
		}
		if len(seen) > maxMentions {
			b.addGap(facts.GapLimit, fmt.Sprintf("the prompt mentions more than %d files", maxMentions))
			return
		}
		seen[name] = true
		_ = b.addFile(facts.Read, name) // a name too long to open attaches nothing
	}
}

func startsMention(before rune) bool {
	return unicode.IsSpace(before) || strings.ContainsRune("\ufeff。、？！", before)
}

// mentioned returns the name at the start of text, without a line range or the sentence's punctuation.
func mentioned(text string) string {
	name, closed := "", false
	if quoted, ok := strings.CutPrefix(text, `"`); ok {
		name, _, closed = strings.Cut(quoted, `"`)
	}
	if !closed {
		if end := strings.IndexFunc(text, startsMention); end >= 0 {
			text = text[:end]
		}
		// The client ends a name at a word boundary, and its words are ASCII.
		name = strings.TrimRightFunc(text, func(r rune) bool {
			return r > unicode.MaxASCII || r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
		})
	}
	name, _, _ = strings.Cut(name, "#")
	return name
}
