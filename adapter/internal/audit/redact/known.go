package redact

import (
	"slices"
	"strings"
)

// Know notes a value that a program takes as a secret, as the program receives it. It is removed
// however short it is, and however it was quoted.
func (s *Secrets) Know(value string) {
	value = withoutName(value)
	if !couldBeSecret(value) || namesAFile(value) {
		return
	}
	for line := range strings.Lines(value) {
		if line = strings.TrimSpace(line); line != "" {
			s.add(line)
			s.known = append(s.known, stripQuotes(line))
		}
	}
}

// withoutName leaves the first part of NAME=value, user:password or user%password in sight.
// In KEY:x, the secret is the first part.
func withoutName(value string) string {
	at := strings.IndexAny(value, "=:%,")
	if at < 0 || !isPlainName(value[:at]) || namesAFile(value) {
		return value
	}
	if rest := value[at+1:]; len(rest) >= minRecurring || value[at] == '=' && strings.Trim(rest, "=") != "" {
		return rest
	}
	return value
}

// isPlainName is true for a name in one letter case, which a generated secret is not.
func isPlainName(text string) bool {
	return isName(strings.ReplaceAll(text, ".", "")) && (strings.ToLower(text) == text || strings.ToUpper(text) == text)
}

// namesAFile is true for the ways in which programs are told to read a secret from elsewhere.
func namesAFile(value string) bool {
	return value == "-" || slices.ContainsFunc([]string{"file:", "fileb:", "env:", "./", "~/"}, func(prefix string) bool { return strings.HasPrefix(value, prefix) })
}

func isQuoting(char byte) bool { return isQuote(char) || char == '\\' }

func stripQuotes(text string) string {
	return string(slices.DeleteFunc([]byte(text), isQuoting))
}

// removeKnown compares without quotes and backslashes, which differ at each level of a nested command.
func (s *Secrets) removeKnown(text string) string {
	if len(s.known) == 0 {
		return text
	}
	bare := stripQuotes(text)
	var hidden []bool
	for _, secret := range s.known {
		for from := 0; secret != ""; {
			i := strings.Index(bare[from:], secret)
			if i < 0 {
				break
			}
			start := from + i
			if from = start + len(secret); len(secret) < minRecurring && !standsAlone(bare, start, from) {
				continue
			}
			if hidden == nil {
				hidden = make([]bool, len(bare))
			}
			for at := start; at < from; at++ {
				hidden[at] = true
			}
		}
	}
	if hidden == nil {
		return text
	}
	return hide(text, hidden)
}

// standsAlone is true for a whole word, or for the value in one such as -pabc or --password=abc.
func standsAlone(text string, start, end int) bool {
	const separators = " \t\n;&|()<>=,"
	joined := start >= len("-p") && text[start-len("-p")] == '-'
	return (start == 0 || joined || strings.IndexByte(separators, text[start-1]) >= 0) && (end == len(text) || strings.IndexByte(separators, text[end]) >= 0)
}

// hide puts a Marker for each run of hidden characters, which are counted without the quoting.
func hide(text string, hidden []bool) string {
	var kept strings.Builder
	next := 0
	for _, char := range []byte(text) {
		inside := next > 0 && next < len(hidden) && hidden[next-1] && hidden[next]
		switch {
		case inside:
		case !isQuoting(char) && hidden[next]:
			kept.WriteString(Marker)
		default:
			kept.WriteByte(char)
		}
		if !isQuoting(char) {
			next++
		}
	}
	return kept.String()
}
