package redact

import "strings"

// maxSecret bounds a labelled value, and so the work on a quote that never closes.
const maxSecret = 4096

// shellValue is the word at a place, if it could be a secret.
func shellValue(text string, at int) (start, stop int) {
	start, stop = word(text, at)
	if literal := start > at && text[start-1] == '\''; !couldBeSecret(text[start:stop]) && (!literal || !strings.Contains(text[start:stop], "$")) {
		return 0, 0
	}
	return start, stop
}

// word returns the inside of a quoted word, or else the text up to the next separator.
func word(text string, at int) (start, stop int) {
	rest := text[at:min(len(text), at+maxSecret)]
	for _, quote := range []string{`\"`, `"`, `'`} {
		if inside, ok := strings.CutPrefix(rest, quote); ok {
			for i := 0; i < len(inside) && inside[i] != '\n'; i++ {
				if strings.HasPrefix(inside[i:], quote) {
					return at + len(quote), at + len(quote) + i
				} else if inside[i] == '\\' && quote == `"` {
					i++
				}
			}
			return at, at
		}
	}
	length := 0
	for ; length < len(rest) && rest[length] > ' ' && strings.IndexByte("\"'`;&|()<>", rest[length]) < 0; length++ {
		if rest[length] == '\\' && length+1 < len(rest) {
			if isQuote(rest[length+1]) {
				break
			}
			length++
		}
	}
	return at, at + length
}

func skip(text string, at int, accept func(byte) bool) int {
	for at < len(text) && accept(text[at]) {
		at++
	}
	return at
}

func isDigit(char byte) bool { return '0' <= char && char <= '9' }
func isLower(char byte) bool { return 'a' <= char && char <= 'z' }
func isBlank(char byte) bool { return char == ' ' || char == '\t' }
func isQuote(char byte) bool { return char == '"' || char == '\'' }

func isNameChar(char byte) bool {
	return isLower(char|0x20) || isDigit(char) || char == '_' || char == '-'
}
