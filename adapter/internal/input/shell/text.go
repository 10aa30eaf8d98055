package shell

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words, variables and streams are plain strings, in which characters of Unicode's last
// private-use plane mark what is not plain text. A mark survives quoting, splitting and being
// parsed again by a nested shell, so one mechanism serves them all. Input is cleared of marks.
const (
	// globMark stands before the first wildcard of a pattern.
	globMark = "\U00100000"
	// treeMark makes a path stand for everything below it, as find prints it.
	treeMark = "\U00100001"
	// returnMark is a carriage return that the parser must take for a letter, as bash does.
	returnMark = "\U00100002"
	// splitMark separates the fields of an option that was substituted outside quotes.
	splitMark = "\U00100003"

	firstMark = 0x100000
	firstHole = firstMark + 4
	maxHoles  = 65_000
	// markByte starts the UTF-8 form of every mark, and of no other character.
	markByte = 0xF4
)

const (
	// maxOptions bounds the values that one hole keeps apart, and maxChoices their combinations.
	maxOptions = 16
	maxChoices = 64
	// maxSourceBytes bounds the text that stands for a hole.
	maxSourceBytes = 200
)

// hole is a stretch of text that cannot be known.
type hole struct {
	// source is how it was written: $NAME, $(command).
	source string
	// from lists the programs that produce it.
	from []string
	// options, if any, are all the values that it can have.
	options []string
	// file is the path on disk whose content it is, if any.
	file string
}

func hasMarks(text string) bool { return strings.IndexByte(text, markByte) >= 0 }

func isHole(r rune) bool { return r >= firstHole }

func hasHoles(text string) bool { return hasMarks(text) && strings.ContainsFunc(text, isHole) }

func startsWithHole(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return isHole(first)
}

// isExact reports whether text is all that it seems: it has no holes, and stands for no file names.
func isExact(text string) bool {
	return !hasHoles(text) && !strings.Contains(text, globMark) && !strings.Contains(text, treeMark)
}

func withoutMarks(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= firstMark {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func (a *analyzer) addHole(h hole) string {
	if len(a.holes) == maxHoles {
		a.refuse("the command has more than %d unknown values", maxHoles)
		return ""
	}
	h.source = clip(a.render(clip(h.source, maxSourceBytes+1)), maxSourceBytes)
	a.holes = append(a.holes, h)
	return string(rune(firstHole + len(a.holes) - 1))
}

// unknown returns a hole for text that the given programs produce.
func (a *analyzer) unknown(source string, from []string) string {
	return a.holeFor(hole{source: source, from: from})
}

// holeFor returns the same hole each time for the same source.
func (a *analyzer) holeFor(h hole) string {
	key := clip(h.source, maxSourceBytes) + "\x00" + h.file + "\x00" + strings.Join(h.from, "\x00")
	a.spend(len(key))
	if index, ok := a.holeIndex[key]; ok && a.err == nil {
		return string(rune(firstHole + index))
	}
	a.holeIndex[key] = len(a.holes)
	return a.addHole(h)
}

// oneOf returns text that is any one of values.
func (a *analyzer) oneOf(source string, values []string) string {
	var options []string
	for _, value := range values {
		if h, ok := a.onlyHole(value); ok && h.options != nil {
			options = union(options, h.options)
		} else {
			options = union(options, []string{value})
		}
		if len(options) > maxOptions {
			return a.unknown(source, a.producers(values...))
		}
	}
	if len(options) == 1 {
		return options[0]
	}
	return a.addHole(hole{source: source, from: a.producers(options...), options: options})
}

func (a *analyzer) holeAt(r rune) (hole, bool) {
	if !isHole(r) || int(r-firstHole) >= len(a.holes) {
		return hole{}, false
	}
	return a.holes[r-firstHole], true
}

// onlyHole returns the hole that is the whole of text.
func (a *analyzer) onlyHole(text string) (hole, bool) {
	if r, size := utf8.DecodeRuneInString(text); size == len(text) {
		return a.holeAt(r)
	}
	return hole{}, false
}

// producers lists the programs behind the holes in texts.
func (a *analyzer) producers(texts ...string) []string {
	var from []string
	for _, text := range texts {
		if !hasMarks(text) {
			continue
		}
		for _, r := range text {
			if h, ok := a.holeAt(r); ok && a.spend(len(from)*len(h.from)) {
				from = union(from, h.from)
			}
		}
	}
	return from
}

// choices returns words once for each combination of their holes' options.
// If there are too many, the holes stay unknown.
func (a *analyzer) choices(words []string) [][]string {
	var done [][]string
	for todo := [][]string{words}; len(todo) > 0; {
		next := todo[0]
		todo = todo[1:]
		mark, options := a.firstChoice(next)
		if options == nil {
			done = append(done, next)
		}
		for _, option := range options {
			chosen := make([]string, len(next))
			for i, word := range next {
				if !a.spend(len(word) + strings.Count(word, mark)*len(option)) {
					return [][]string{words}
				}
				chosen[i] = strings.ReplaceAll(word, mark, option)
			}
			todo = append(todo, chosen)
		}
		if len(done)+len(todo) > maxChoices {
			return [][]string{words}
		}
	}
	return done
}

func (a *analyzer) firstChoice(words []string) (mark string, options []string) {
	for _, word := range words {
		if !hasMarks(word) {
			continue
		}
		for _, r := range word {
			if h, _ := a.holeAt(r); h.options != nil {
				return string(r), h.options
			}
		}
	}
	return "", nil
}

// render returns text as a policy sees it: each hole as it was written, and no marks.
func (a *analyzer) render(text string) string {
	if !a.spend(len(text)) || !hasMarks(text) {
		return strings.ToValidUTF8(text, "\ufffd")
	}
	var rendered strings.Builder
	for _, r := range text {
		if h, ok := a.holeAt(r); ok && a.spend(len(h.source)) {
			rendered.WriteString(h.source)
		} else if r < firstMark {
			rendered.WriteRune(r)
		} else if string(r) == returnMark {
			rendered.WriteByte('\r')
		}
	}
	return rendered.String()
}

func (a *analyzer) renderAll(texts []string) []string {
	a.spend(wordWork * len(texts))
	rendered := make([]string, len(texts))
	for i, text := range texts {
		rendered[i] = a.render(text)
	}
	return rendered
}

// clip shortens text to about limit bytes.
func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

// union returns list followed by the items of more that it lacks. It never changes list.
func union(list, more []string) []string {
	if len(list) == 0 && len(more) > 1 {
		return more
	}
	list = slices.Clip(list)
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// quote returns a word that the shell reads back as text.
func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func quoteAll(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

// among reports whether word is in any of several lists that have spaces between their words.
func among(word string, lists ...string) bool {
	return slices.ContainsFunc(lists, func(list string) bool { return slices.Contains(strings.Fields(list), word) })
}
