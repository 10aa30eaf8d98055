package redact

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/credential"
)

// minTokenLength is shorter than any issued token, and spares most names the search for a prefix.
const minTokenLength = credential.MinLength

// tokenIn finds a token that begins in the name text[at:end]. It asks only for a known marker and
// a body that is not words, since a token that was cut short or mistyped must not be logged either.
func tokenIn(text string, at, end int) (start, stop int) {
	dotted := func(char byte) bool { return isNameChar(char) || char == '.' }
	if end-at < minTokenLength {
		if end < len(text) && text[end] == '.' && skip(text, end+1, isNameChar)-end > minTokenLength && slices.Contains(credential.Markers(), text[at:end+1]) {
			return at, skip(text, end, dotted)
		}
		return 0, 0
	}
	name := text[at:end]
	start = end
	for _, prefix := range credential.Markers() {
		i := strings.Index(name, prefix)
		// A short prefix counts only at the start: "task-runner-for-the-web-app" holds one.
		if i < 0 || len(name)-i < minTokenLength || i > 0 && len(prefix) <= 3 && name[i-1] != '-' && name[i-1] != '_' && !endsEscape(text[:at+i]) {
			continue
		}
		if body := name[i+len(prefix):]; !isWords(body) {
			start = min(start, at+i)
		}
	}
	if strings.HasPrefix(text[start:end], "eyJ") {
		end = skip(text, end, dotted) // a JSON Web Token has three parts
	}
	return start, end
}

// endsEscape is true after \n or %20, whose letters join the name that follows.
func endsEscape(text string) bool {
	return len(text) >= 2 && text[len(text)-2] == '\\' || len(text) >= 3 && text[len(text)-3] == '%'
}

// isWords tells the rest of npm_config_user_agent from that of a token.
func isWords(body string) bool {
	return strings.ContainsAny(body, "-_") && skip(body, 0, func(char byte) bool { return isLower(char) || char == '-' || char == '_' }) == len(body)
}

// keyBody finds a PEM private key, given the place of the last word of its first line.
func keyBody(text string, at int) (start, stop int) {
	header := text[max(0, at-len("-----BEGIN ENCRYPTED PRIVATE KEY ")):at]
	if !strings.Contains(header, "BEGIN") || !strings.Contains(header, "PRIVATE") {
		return 0, 0
	}
	start = at + strings.Index(text[at:], "-----") + len("-----")
	body, _, closed := strings.Cut(text[start:], "-----")
	if !closed {
		// It was cut short, or is only a pattern that some command looks for.
		body = body[:skip(body, 0, func(char byte) bool { return isNameChar(char) || strings.IndexByte("+/=\\ \r\n", char) >= 0 })]
	}
	if len(body) < minTokenLength {
		return 0, 0
	}
	return start, start + len(body)
}
