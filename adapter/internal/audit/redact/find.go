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

	context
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
		end := at + 1
		for end < len(text) && isNameChar(text[end]) {
			end++
		}
		if at > 0 && text[at-1] == '\\' && end > at+1 && (text[at] == 'n' || text[at] == 't') {
			at++ // the letter of an escape
		}
		start, stop := s.secretAt(at, end)
		if s.pass(text, at, end); stop > start {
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
	if start, stop = s.valueAfter(text, at, end); stop > start {
		return start, stop
	}
	switch assigns := end < len(text) && mayAssign(text[end]); {
	case strings.HasPrefix(name, "KEY-----") || strings.HasPrefix(name, "BLOCK-----"):
		return keyBody(text, at)
	case strings.HasPrefix(text[end:], "://"):
		if start, stop = urlPassword(text, end+len("://")); stop > start {
			return start, stop
		}
		return webhookToken(text, end+len("://"))
	case name[0] == '-':
		return s.flagValue(at, end)
	case isScheme(name):
		return credentials(text, end)
	case assigns && isSecretName(name):
		if start, stop = elementText(text, at, end); stop > start {
			return start, stop
		}
		return assignedValue(text, end)
	case assigns && (isKeyName(name) || isAny(name, "pass", "pwd") && (text[end] == '=' || name == "pwd" || at > 0 && text[at-1] == '/')):
		start, stop = assignedValue(text, end)
		return unlessPathOrNumber(text, start, stop)
	case assigns:
		sign := skip(text, end, func(char byte) bool { return isBlank(char) || isQuoting(char) })
		if sign < len(text) && (text[sign] == '=' || text[sign] == ':') && hintsAtSecret(name) {
			return generatedValue(text, skip(text, sign+1, isBlank))
		}
	}
	if flag := passwordFlagOf(name); flag != "" {
		s.passwordFlag = flag
	}
	return 0, 0
}

// mayAssign spares most names the comparison with every ending.
func mayAssign(next byte) bool {
	return next == '=' || next == ':' || next == '>' || next == '\\' || isBlank(next) || isQuote(next)
}

// passwordFlagOf knows the commonest programs whose password follows a one-letter flag. The table of programs
// knows more, but only of commands that are run: these are also found in a prompt, a file or a transcript.
func passwordFlagOf(program string) string {
	switch program {
	case "mysql", "mysqldump", "mysqladmin", "mariadb", "mariadb-dump":
		return joinedFlag
	case "sshpass", "mongo", "mongosh", "mongodump", "mongorestore", "login":
		return "-p"
	case "curl":
		return userFlag
	case "redis-cli":
		return "-a"
	case "sqlcmd", "zip", "unzip":
		return "-P"
	case "ldapsearch", "ldapadd", "ldapmodify":
		return "-w"
	}
	return ""
}

const (
	// joinedFlag is MySQL's -p, after which a separate word is the database.
	joinedFlag = "-p(joined)"
	// userFlag is curl's -u, which may end a group of flags or have its value joined to it.
	userFlag = "-u(user)"
)

func (s *scanner) flagValue(at, end int) (start, stop int) {
	text, flag := s.text, s.text[at:end]
	next := skip(text, end, isBlank)
	if strings.HasPrefix(text[end:], "=") {
		next = end + 1
	}
	switch short := flag[:min(2, len(flag))]; {
	case flag == "-u" || flag == "--user" || flag == "--proxy-user":
		return userPassword(text, next)
	case s.passwordFlag == userFlag && short == "-u":
		return userPassword(text, at+len(short))
	case s.passwordFlag == userFlag && short != "--" && strings.HasSuffix(flag, "u"):
		return userPassword(text, next)
	case s.passwordFlag != "" && short == s.passwordFlag[:2]:
		if flag == short && s.passwordFlag != joinedFlag {
			at = next - len(short)
		}
		s.passwordFlag = ""
		return shellValue(text, at+len(short))
	case isSecretName(flag) && !strings.HasPrefix(text[next:], "-"):
		return shellValue(text, next)
	case isKeyName(flag):
		start, stop = operand(text, next)
		return unlessPathOrNumber(text, start, stop)
	}
	return 0, 0
}
