// Package redact finds tokens and passwords, and removes them wherever they recur.
//
// It runs on every call in a process that lasts milliseconds, so it compiles no regular
// expression, and reads each text once.
package redact

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Marker stands where a secret stood.
const Marker = "[redacted]"

// minRecurring is the length from which a secret is looked for inside other text.
// A shorter one would match by chance, so it is replaced only where it is the whole text.
const minRecurring = 6

// Secrets is what has been found in one document. The zero value is ready to use.
type Secrets struct {
	// long holds the secrets that are replaced anywhere; short maps a whole text to its replacement.
	long     map[string]bool
	short    map[string]string
	replacer *strings.Replacer
	// known holds what Know was given, without quotes.
	known []string
}

// Text redacts a text that stands alone.
func Text(text string) string {
	var secrets Secrets
	secrets.Learn("", text)
	return secrets.Remove("", text)
}

// Learn notes the secrets in a text. The label is its key in an object, or the flag before it in a list.
func (s *Secrets) Learn(label, text string) {
	if isLabelled(label, text) {
		s.add(text)
	}
	for _, found := range find(text) {
		secret := text[found.start:found.end]
		s.add(secret)
		s.addParts(text[found.word:found.start], secret)
		if len(secret) < minRecurring && found.word < found.start {
			// A word such as -pabc recurs among the facts without the command that gave it away.
			s.short[text[found.word:found.end]] = text[found.word:found.start] + Marker
		}
	}
}

func (s *Secrets) add(secret string) {
	if s.long == nil {
		s.long, s.short = map[string]bool{}, map[string]string{}
	}
	s.replacer = nil
	for _, spelling := range []string{secret, unquote(secret)} {
		if len(spelling) >= minRecurring {
			s.long[spelling] = true
		} else if spelling != "" {
			s.short[spelling] = Marker
		}
	}
}

// addParts notes the pieces in which a secret recurs among the facts: a shell reads each line of
// an unquoted key as a command, and a URL's path begins at a slash in its password.
func (s *Secrets) addParts(before, secret string) {
	if _, path, _ := strings.Cut(secret, "/"); len(path) >= minRecurring && strings.Contains(before, "://") {
		s.add(path)
	}
	for line := range strings.Lines(secret) {
		if line = strings.TrimSpace(line); len(line) >= minTokenLength && line != secret {
			s.add(line)
		}
	}
}

// unquote gives a shell word as the program receives it.
func unquote(word string) string {
	var plain []byte
	for i := 0; i < len(word); i++ {
		switch char := word[i]; {
		case char == '\\' && i+1 < len(word):
			i++
			plain = append(plain, word[i])
		case char != '"' && char != '\'':
			plain = append(plain, char)
		}
	}
	return string(plain)
}

// Any reports whether a secret has been found.
func (s *Secrets) Any() bool { return s.long != nil }

// Remove returns the text without the secrets that it holds or that were learnt elsewhere.
func (s *Secrets) Remove(label, text string) string {
	if isLabelled(label, text) {
		return Marker
	}
	if replacement, ok := s.short[text]; ok {
		return replacement
	}
	var kept strings.Builder
	text, from := s.removeKnown(text), 0
	for _, found := range find(text) {
		kept.WriteString(s.removeRecurring(text[from:found.start]))
		kept.WriteString(Marker)
		from = found.end
	}
	return kept.String() + s.removeRecurring(text[from:])
}

func (s *Secrets) removeRecurring(text string) string {
	if len(s.long) == 0 {
		return text
	}
	if s.replacer == nil {
		var pairs []string
		// The replacer tries them in order, and one secret may begin with another.
		for _, secret := range slices.SortedFunc(maps.Keys(s.long), func(a, b string) int { return cmp.Compare(len(b), len(a)) }) {
			pairs = append(pairs, secret, Marker)
		}
		s.replacer = strings.NewReplacer(pairs...)
	}
	return s.replacer.Replace(text)
}
