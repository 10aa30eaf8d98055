package redact

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// userPassword reads curl's user:password. Docker's uid:gid is none.
func userPassword(text string, at int) (start, stop int) {
	start, stop = word(text, at)
	user, password, ok := strings.Cut(text[start:stop], ":")
	if !ok || user == password || skip(password, 0, isDigit) == len(password) || strings.HasPrefix(password, "//") || !couldBeSecret(password) {
		return 0, 0
	}
	return stop - len(password), stop
}

// urlPassword reads what follows :// for a password, or for a token in the user's place.
func urlPassword(text string, at int) (start, stop int) {
	const minToken = 20
	authority := text[at:skip(text, at, func(char byte) bool { return char > ' ' && strings.IndexByte("/\"'`", char) < 0 })]
	if host, port, _ := strings.Cut(authority, ":"); isName(host) && isName(port) && skip(port, 0, isDigit) < len(port) {
		// That is no port, but the start of a password with a slash in it.
		const longest = 128
		rest := text[at:min(len(text), at+longest)]
		authority = rest[:min(len(rest), skip(rest, 0, func(char byte) bool { return char > ' ' && char != '@' })+1)]
	}
	userinfo := authority[:max(0, strings.LastIndexByte(authority, '@'))]
	user, password, _ := strings.Cut(userinfo, ":")
	switch {
	case len(user) >= minToken && couldBeSecret(user):
		return at, at + len(userinfo)
	case couldBeSecret(password):
		return at + len(user) + 1, at + len(userinfo)
	}
	return 0, 0
}

func isScheme(name string) bool { return strings.EqualFold(name, "bearer") || name == "Basic" }

// isOtherScheme is true for a short first word of letters that another word follows, as in "ApiKey x".
func isOtherScheme(text, first string) bool {
	return first != "" && len(first) <= len("Negotiate") && skip(first, 0, func(char byte) bool { return isLower(char | 0x20) }) == len(first) &&
		strings.HasPrefix(text[len(first):], " ")
}

// credentials reads what follows Bearer or Basic, unless it is a word of prose.
func credentials(text string, at int) (start, stop int) {
	const longestWord = 16
	start = skip(text, at, isBlank)
	stop = skip(text, start, func(char byte) bool { return isNameChar(char) || strings.IndexByte("._~+/=", char) >= 0 })
	value := strings.TrimRight(text[start:stop], ".")
	if start == at || len(value) < minRecurring || len(value) <= longestWord && skip(value, 1, isLower) == len(value) {
		return 0, 0
	}
	return start, stop
}

// generatedValue reads a value only if a machine seems to have made it: a path, a number or words stay.
func generatedValue(text string, at int) (start, stop int) {
	const shortest = 16
	start = skip(text, at, func(char byte) bool { return isQuote(char) || char == '\\' })
	stop = skip(text, start, func(char byte) bool { return isNameChar(char) || char == '+' || char == '/' || char == '%' })
	value := text[start:stop]
	hasUpper := strings.ToLower(value) != value
	if len(value) < shortest || value[0] == '/' || strings.HasPrefix(text[stop:], ".") || !strings.ContainsAny(value, "0123456789") ||
		skip(value, 0, isDigit) == len(value) || !hasUpper && strings.ContainsAny(value, "/_-") {
		return 0, 0
	}
	return start, skip(text, stop, func(char byte) bool { return char == '=' })
}

// introducedValue must be quoted, or not a plain word, since prose has "with password reset" too.
func introducedValue(text string, at int) (start, stop int) {
	if start, stop = assignedValue(text, at); stop > start {
		return start, stop
	}
	at = skip(text, at, isBlank)
	if start, stop = shellValue(text, at); start == at && (skip(text, start, isLower) == stop || text[start] == '=') {
		return 0, 0
	}
	return start, stop
}

// assignedValue reads what follows a secret's name: NAME=x, "name": "x", name: x, name := "x", name: string = "x".
func assignedValue(text string, at int) (start, stop int) {
	at = pastType(text, at)
	sign := skip(text, skip(text, at, func(char byte) bool { return char == '\\' || isQuote(char) || char == ']' }), isBlank)
	afterSign := skip(text, sign, func(char byte) bool { return char == '=' || char == ':' || char == '>' })
	value := skip(text, afterSign, isBlank)
	inQuotes := value < len(text) && (isQuote(text[value]) || text[value] == '\\')
	isEmpty := text[at:afterSign] == "=" && value > afterSign
	if operator := text[sign:afterSign]; isEmpty || operator == "" || operator[0] == '>' || operator == "::" {
		return 0, 0
	}
	if start, stop = shellValue(text, value); !inQuotes && value > at+1 {
		stop = start + len(strings.TrimRight(text[start:stop], ",}"))
	}
	if first, _, _ := strings.Cut(text[start:stop], " "); isScheme(first) || strings.EqualFold(first, "token") ||
		endsWith(text[:at], "authorization") && text[sign] == ':' && isOtherScheme(text[start:], first) {
		// Authorization: Bearer x
		start = skip(text, start+len(first), isBlank)
		return shellValue(text, start)
	}
	if endsWith(text[:at], "cookie") && text[sign] == ':' && !inQuotes && strings.HasPrefix(text[stop:], "; ") && stop > start {
		// The header holds several, and any may be the session's.
		stop = skip(text, stop, func(char byte) bool { return char >= ' ' && !isQuote(char) && char != '\\' })
	}
	if stop < len(text) && text[stop] == '(' {
		return 0, 0 // token = next()
	}
	return start, stop
}

// pastType passes the type in a declaration that goes on with = and a quote.
func pastType(text string, at int) int {
	const longest = 40
	sign := strings.Index(text[at:min(len(text), at+longest)], " = ")
	if sign <= 0 {
		return at
	}
	declared, value := strings.TrimLeft(text[at:at+sign], ": &*"), text[at+sign+len(" = "):]
	if value == "" || !isQuoting(value[0]) || !isName(strings.Trim(declared, "[]?")) {
		return at
	}
	return at + sign
}

// elementText reads what stands between <name> and </name>.
func elementText(text string, at, end int) (start, stop int) {
	const longestPrefix = 16
	prefix := text[max(0, at-longestPrefix):at]
	if prefix = prefix[max(0, strings.LastIndexByte(prefix, '<')):]; prefix != "<" && (!strings.HasPrefix(prefix, "<") || !isName(strings.TrimSuffix(prefix[1:], ":"))) {
		return 0, 0
	}
	// Both searches end at the next tag, which keeps the work linear.
	element := text[end:skip(text, end, func(char byte) bool { return char != '<' })]
	_, content, _ := strings.Cut(element, ">")
	if stop = end + len(element); !strings.HasPrefix(text[stop:], "</") || !couldBeSecret(strings.TrimSpace(content)) {
		return 0, 0
	}
	return stop - len(content), stop
}

// unlessPathOrNumber drops the values that such names as DEPLOY_KEY and PASS have when they are no secret.
func unlessPathOrNumber(text string, start, stop int) (int, int) {
	value := text[start:stop]
	if skip(value, 0, isDigit) == len(value) || namesAFile(value) || value[0] == '/' && !strings.ContainsAny(value, "+=") ||
		slices.Contains([]string{".pem", ".key", ".pub", ".json", ".txt"}, path.Ext(value)) {
		return 0, 0
	}
	return start, stop
}

// webhookToken reads what follows :// for a webhook, whose address is its password.
func webhookToken(text string, at int) (start, stop int) {
	const shortest = 8
	isHook := strings.HasPrefix(text[at:], "hooks.")
	isPart := func(char byte) bool { return isNameChar(char) || strings.IndexByte(".:@%", char) >= 0 }
	for at = skip(text, at, isPart); strings.HasPrefix(text[at:], "/") && !strings.HasPrefix(text[at:], "//"); {
		from := at + 1
		at = skip(text, from, isPart)
		part := text[from:at]
		isPlain := skip(part, 0, isDigit) == len(part) || skip(part, 0, func(char byte) bool { return isLower(char) || char == '-' || char == '_' || char == '.' }) == len(part)
		bot, token, _ := strings.Cut(part, ":")
		switch {
		case strings.HasPrefix(bot, "bot") && len(token) >= shortest:
			return at - len(token), at
		case !isHook:
			isHook = endsWith(part, "hook") || endsWith(part, "hooks")
		case !isPlain:
			if start = cmp.Or(start, from); len(part) >= shortest {
				stop = at
			}
		}
	}
	return start, stop
}
