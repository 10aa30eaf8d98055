package shell

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// unescape decodes the backslash escapes of $'...' and printf, or those of echo -e and %b,
// where an octal number may have a 0 before its three digits and \c ends the text.
func unescape(text string, likeEcho bool) string {
	const letters, meanings = `abeEfnrtv\'"?`, "\a\b\x1b\x1b\f\n\r\t\v\\'\"?"
	var decoded []byte
	for {
		plain, rest, _ := strings.Cut(text, `\`)
		if rest == "" {
			return string(append(decoded, text...))
		}
		decoded = append(decoded, plain...)
		kind := rest[0]
		text = rest[1:]
		var code uint64
		switch letter := strings.IndexByte(letters, kind); {
		case letter >= 0 && (!likeEcho || kind != '\'' && kind != '"' && kind != '?'):
			code = uint64(meanings[letter])
		case kind == 'c' && likeEcho:
			return string(decoded)
		case kind == 'c' && text != "" && text[0] < utf8.RuneSelf:
			code, text = uint64(text[0]&0x1f), text[1:]
		case kind == '0' && likeEcho:
			code, text = digits(text, 8, 3)
		case '0' <= kind && kind <= '7':
			code, text = digits(rest, 8, 3)
		case kind == 'x' && startsHex(text):
			code, text = digits(text, 16, 2)
		case (kind == 'u' || kind == 'U') && startsHex(text):
			code, text = digits(text, 16, map[byte]int{'u': 4, 'U': 8}[kind])
			decoded = append(decoded, withoutMarks(string(rune(min(code, utf8.MaxRune))))...)
			continue
		default:
			decoded, text = append(decoded, '\\'), rest
			continue
		}
		if byte(code) == markByte {
			code = '?'
		}
		decoded = append(decoded, byte(code))
	}
}

func startsHex(text string) bool {
	_, rest := digits(text, 16, 1)
	return rest != text
}

// digits reads a number of up to limit digits from the start of text.
func digits(text string, base, limit int) (number uint64, rest string) {
	for length := min(limit, len(text)); length > 0; length-- {
		if number, err := strconv.ParseUint(text[:length], base, 64); err == nil {
			return number, text[length:]
		}
	}
	return 0, text
}
