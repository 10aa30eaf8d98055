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

// word returns the inside of a quoted word, or else the text up to the next separator,
// with any quoted parts that a shell would join to it.
func word(text string, at int) (start, stop int) {
	rest := text[at:min(len(text), at+maxSecret)]
	quote, length := quoted(rest)
	if after := rest[length:]; quote > 0 && (length == 0 || after == "" || !isNameChar(after[0]) && !strings.HasPrefix(after, `\'`)) {
		return at + min(quote, length), at + max(length-quote, 0)
	}
	for length < len(rest) && rest[length] > ' ' && strings.IndexByte("`;&|()<>", rest[length]) < 0 {
		switch quote, part := quoted(rest[length:]); {
		case quote == 0 && rest[length] == '\\':
			length = min(length+2, len(rest))
		case quote == 0:
			length++
		case part == 0 || strings.ContainsAny(rest[length:length+part], " ,:"):
			return at, at + length // the quote ends a text that the word stands in
		default:
			length += part
		}
	}
	return at, at + length
}

// quoted returns the length of the quote that opens a text, and that of the quoted part if it closes on its line.
func quoted(text string) (quoteLength, length int) {
	for _, quote := range [...]string{`\"`, `"`, `'`} {
		if !strings.HasPrefix(text, quote) {
			continue
		}
		for i := len(quote); i < len(text) && text[i] != '\n'; i++ {
			if strings.HasPrefix(text[i:], quote) {
				return len(quote), i + len(quote)
			} else if text[i] == '\\' && quote == `"` {
				i++
			}
		}
		return len(quote), 0
	}
	return 0, 0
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

func isName(text string) bool { return text != "" && skip(text, 0, isNameChar) == len(text) }

func endsWith(text, ending string) bool {
	return len(text) >= len(ending) && strings.EqualFold(text[len(text)-len(ending):], ending)
}
