package task

import (
	"path"
	"strings"
	"unicode"
)

// Join returns name as seen from dir.
func Join(dir, name string) string {
	if strings.HasPrefix(name, "/") || strings.Index(name, ":/") == 1 {
		return path.Clean(name)
	}
	return path.Join(dir, name)
}

// First returns the first of names that exists in dir, or "".
func First(sh Shell, dir string, names ...string) string {
	for _, name := range names {
		if name = Join(dir, name); sh.Exists(name) {
			return name
		}
	}
	return ""
}

// Nearest is First in dir, or else in the closest folder above it.
func Nearest(sh Shell, dir string, names ...string) string {
	for below := ""; dir != below && dir != "."; dir, below = path.Dir(dir), dir {
		if found := First(sh, dir, names...); found != "" {
			return found
		}
	}
	return ""
}

// Interpolate replaces each {{ expression }} in text with its value.
func Interpolate(sh Shell, text string, value func(expression string) string) string {
	var filled strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "{{")
		expression, after, closed := strings.Cut(rest, "}}")
		if !closed {
			return filled.String() + text
		}
		inserted := value(strings.TrimSpace(expression))
		if !sh.Spend(64 + len(before) + len(inserted)) {
			return ""
		}
		filled.WriteString(before + inserted)
		text = after
	}
}

// Quote returns words as a shell reads them back, with spaces between.
func Quote(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; word == "" || strings.ContainsAny(word, " \t\n'\"\\$`;&|<>(){}[]*?~#!") {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// LineOf finds each of marks in turn, and returns the line of the last that it found. It serves
// the formats whose decoders give no positions.
func LineOf(text string, marks ...string) int {
	offset := 0
	for _, mark := range marks {
		offset += max(0, strings.Index(text[offset:], mark))
	}
	return 1 + strings.Count(text[:offset], "\n")
}

// Matches reports whether name fits a pattern in which * stands for any text.
func Matches(pattern, name string) bool {
	pattern = strings.Join(strings.FieldsFunc(pattern, func(r rune) bool { return unicode.Is(unicode.Co, r) }), "") // the shell's marks
	matches, _ := path.Match(strings.ReplaceAll(pattern, "/", "\x00"), strings.ReplaceAll(name, "/", "\x00"))
	return matches
}
