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
	// previous is the name before this one.
	previous string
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
		if start, stop := s.secretAt(at, end); stop > start {
			s.found, end = append(s.found, span{at, start, stop}), max(stop, end)
		}
		s.previous, at = text[at:end], end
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
	case s.introduces(name) && skip(text, end, isBlank) > end:
		return introducedValue(text, end)
	case end < len(text) && mayAssign(text[end]) && isSecretName(name):
		return assignedValue(text, end)
	}
	if flag := passwordFlagOf(name); flag != "" {
		s.passwordFlag = flag
	}
	return 0, 0
}

// mayAssign spares most names the comparison with every ending.
func mayAssign(next byte) bool {
	return next == '=' || next == ':' || next == '\\' || isBlank(next) || isQuote(next)
}

// introduces is true where only a blank parts a name from its secret: SQL's PASSWORD 'x' and
// IDENTIFIED BY 'x', and `aws configure set aws_secret_access_key x`. After grep, it would be a file.
func (s *scanner) introduces(name string) bool {
	switch s.previous {
	case "IDENTIFIED", "identified":
		return strings.EqualFold(name, "by")
	case "WITH", "with", "ENCRYPTED", "encrypted", "LOGIN", "login", "SUPERUSER", "superuser":
		return strings.EqualFold(name, "password")
	case "set":
		return strings.Contains(name, "_") && isSecretName(name)
	}
	return false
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
