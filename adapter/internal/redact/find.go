package redact

import "strings"

// span is where a secret stands in a text, and where the word that holds it begins.
type span struct{ word, start, end int }

// scanner goes through a text name by name. A name is a run of letters, digits, _ and -.
type scanner struct {
	text  string
	found []span
	// passwordFlag is the short flag that takes a password, for the program last named on this line.
	passwordFlag string
}

// find returns the secrets in a text, in order and apart.
func find(text string) []span {
	s := scanner{text: text}
	for at := 0; at < len(text); {
		if !isNameChar(text[at]) {
			if text[at] == '\n' && !strings.HasSuffix(text[:at], `\`) || text[at] == '|' || text[at] == ';' || text[at] == '&' {
				s.passwordFlag = ""
			}
			at++
			continue
		}
		end := skip(text, at, isNameChar)
		if start, stop := s.secretAt(at, end); stop > start {
			s.found, end = append(s.found, span{at, start, stop}), max(stop, end)
		}
		at = end
	}
	return s.found
}

// secretAt returns the secret that the name text[at:end] is, holds or announces.
func (s *scanner) secretAt(at, end int) (start, stop int) {
	text, name := s.text, s.text[at:end]
	if start, stop = tokenIn(text, at, end); stop > start {
		return start, stop
	}
	switch {
	case strings.HasPrefix(name, "KEY-----") || strings.HasPrefix(name, "BLOCK-----"):
		return keyBody(text, at)
	case strings.HasPrefix(text[end:], "://"):
		return urlPassword(text, end+len("://"))
	case name[0] == '-':
		return s.flagValue(at, end)
	case isScheme(name):
		return credentials(text, end)
	case isSecretName(name):
		return assignedValue(text, name, end)
	}
	if flag := passwordFlagOf(name); flag != "" {
		s.passwordFlag = flag
	}
	return 0, 0
}

// passwordFlagOf knows the programs whose password follows a one-letter flag.
func passwordFlagOf(program string) string {
	switch program {
	case "mysql", "mysqldump", "mysqladmin", "mariadb", "mariadb-dump":
		return joinedFlag
	case "sshpass", "mongo", "mongosh", "mongodump", "mongorestore", "login":
		return "-p"
	case "redis-cli":
		return "-a"
	case "sqlcmd", "zip", "unzip":
		return "-P"
	case "ldapsearch", "ldapadd", "ldapmodify":
		return "-w"
	}
	return ""
}

// joinedFlag is MySQL's -p, after which a separate word is the database.
const joinedFlag = "-p(joined)"

func (s *scanner) flagValue(at, end int) (start, stop int) {
	text, flag := s.text, s.text[at:end]
	next := skip(text, end, isBlank)
	if strings.HasPrefix(text[end:], "=") {
		next = end + 1
	}
	switch short := flag[:min(2, len(flag))]; {
	case s.passwordFlag != "" && short == s.passwordFlag[:2]:
		if flag == short && s.passwordFlag != joinedFlag {
			at = next - len(short)
		}
		s.passwordFlag = ""
		return shellValue(text, at+len(short))
	case flag == "-u" || flag == "--user" || flag == "--proxy-user":
		return userPassword(text, next)
	case isSecretName(flag) && !strings.HasPrefix(text[next:], "-"):
		return shellValue(text, next)
	}
	return 0, 0
}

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

// assignedValue reads what follows a secret's name: NAME=x, "name": "x", name: x, name := "x",
// SQL's PASSWORD 'x', and `aws configure set aws_secret_access_key x`.
func assignedValue(text, name string, at int) (start, stop int) {
	sign := skip(text, skip(text, at, func(char byte) bool { return char == '\\' || isQuote(char) || char == ']' }), isBlank)
	afterSign := skip(text, sign, func(char byte) bool { return char == '=' || char == ':' || char == '>' })
	value := skip(text, afterSign, isBlank)
	quoted := value < len(text) && (isQuote(text[value]) || text[value] == '\\')
	switch operator := text[sign:afterSign]; {
	case operator == "":
		if sign > at && isBlank(text[at]) && (quoted || strings.Contains(name, "_") && name[0] > 'Z') {
			return shellValue(text, value)
		}
		return 0, 0
	case operator == "=" && sign == at && value > afterSign, operator == ">", operator == "::":
		return 0, 0
	}
	if start, stop = shellValue(text, value); !quoted && value > at+1 {
		stop = start + len(strings.TrimRight(text[start:stop], ",}"))
	}
	if first, _, _ := strings.Cut(text[start:stop], " "); isScheme(first) || strings.EqualFold(first, "token") {
		// Authorization: Bearer x
		start = skip(text, start+len(first), isBlank)
		return shellValue(text, start)
	}
	if stop < len(text) && text[stop] == '(' {
		return 0, 0 // token = next()
	}
	return start, stop
}
