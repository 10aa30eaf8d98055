package redact

import "strings"

// context is what the words so far say about those to come. It finds the secrets that no sign
// ties to their names.
type context struct {
	previous string
	// settingStart and settingEnd enclose the word after the last "set" or the like, past any flags.
	settingStart, settingEnd int
	// account is true in an SQL statement about an account, and netrc after "machine" and "login".
	account, machine, netrc, redis bool
}

// pass takes in the name text[at:end].
func (c *context) pass(text string, at, end int) {
	name := text[at:end]
	switch {
	case isSetter(name) || c.settingStart == at && name[0] == '-' || c.settingStart == at-1 && end == at+1 && text[at-1] == '/':
		c.settingStart = skip(text, end, func(char byte) bool { return isBlank(char) || char == '(' || isQuoting(char) })
		limited := text[:min(len(text), c.settingStart+maxSecret/16)]
		c.settingEnd = skip(limited, c.settingStart, func(char byte) bool { return char > ' ' && !isQuoting(char) })
	case name == "redis-cli":
		c.redis = true
	case name == "machine":
		c.machine = true
	case name == "login" && c.machine:
		c.netrc = true
	}
	if isAny(c.previous, "create", "alter") && isAny(name, "user", "role", "login") || isAny(name, "identified") {
		c.account = true
	}
	c.previous = name
}

// isSetter is true for the words that a setting's name and then its value follow.
func isSetter(name string) bool {
	return name == "ENV" || name == "ARG" ||
		isAny(name, "set", "setx", "setenv", "config", "define", "putenv", "setdefault", "setProperty", "SetEnvironmentVariable")
}

func isAny(name string, words ...string) bool {
	for _, word := range words {
		if len(name) == len(word) && strings.EqualFold(name, word) {
			return true
		}
	}
	return false
}

// valueAfter returns the secret that the name text[at:end] introduces here, though it would not elsewhere:
// after `grep password` comes a file.
func (c *context) valueAfter(text string, at, end int) (start, stop int) {
	name := text[at:end]
	next := skip(text, end, isBlank)
	switch {
	case c.account && isAny(name, "password", "by"), isAny(name, "password") && isAny(c.previous, "set"):
		return statementValue(text, end)
	case isAny(name, "password") && isAny(c.previous, "with", "encrypted", "login", "superuser") && next > end:
		return introducedValue(text, end)
	case next > end && (c.netrc && name == "password" || isAny(name, "requirepass", "masterauth") || name == "AUTH" && c.redis):
		return shellValue(text, next)
	case name == "ConvertTo-SecureString", name == "-String" && c.previous == "ConvertTo-SecureString":
		return operand(text, next)
	case at >= c.settingStart && at < c.settingEnd && isSecretSetting(name, end-at < c.settingEnd-c.settingStart):
		// A sign in the word is for assignedValue.
		if rest := text[end:max(end, c.settingEnd)]; end <= c.settingEnd && isName(strings.ReplaceAll("a"+rest, ".", "")) {
			return settingValue(text, c.settingEnd)
		}
	case endsWith(name, "value") && (isSecretName(c.previous) || isKeyName(c.previous)):
		// name: DB_PASSWORD, value: x
		if name[0] == '-' && next > end {
			return operand(text, next)
		}
		return assignedValue(text, end)
	}
	return 0, 0
}

// isSecretSetting asks for more than one word, as in github.token or API_TOKEN, since prose has "set password to".
func isSecretSetting(name string, dotted bool) bool {
	return (isSecretName(name) || isKeyName(name)) && (dotted || strings.ContainsAny(name, "_-") || strings.ToLower(name) != name)
}

// settingValue reads what follows a setting's name: a word, or a function's next argument.
func settingValue(text string, at int) (start, stop int) {
	closed := skip(text, at, isQuoting)
	next := skip(text, closed, func(char byte) bool { return isBlank(char) || char == ',' })
	if next == closed || next < len(text) && (text[next] == '=' || text[next] == ':') {
		return 0, 0
	}
	return operand(text, next)
}

// operand is shellValue, unless that is a flag.
func operand(text string, at int) (start, stop int) {
	if strings.HasPrefix(text[at:], "-") {
		return 0, 0
	}
	return shellValue(text, at)
}

// statementValue reads the quoted text after PASSWORD or BY, which may follow FOR user =, a bracket or N.
func statementValue(text string, at int) (start, stop int) {
	const longestAccount = 100
	at = skip(text, at, isBlank)
	if rest := text[at:min(len(text), at+longestAccount)]; len(rest) > len("for ") && isAny(rest[:len("for ")], "for ") {
		at += max(0, strings.IndexByte(rest, '='))
	}
	if at = skip(text, at, func(char byte) bool { return isBlank(char) || char == '=' || char == '(' }); strings.HasPrefix(text[at:], "N'") {
		at++
	}
	if at == len(text) || !isQuoting(text[at]) {
		return 0, 0
	}
	return shellValue(text, at)
}
