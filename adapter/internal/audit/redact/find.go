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
	// settingEnd is where the word after the last "set" ends.
	settingEnd int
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
	case name == "services" && end < len(text) && strings.HasSuffix(text[:at], "hooks.slack.com/"):
		return generatedValue(text, end+1)
	case s.introduces(name, end) && skip(text, end, isBlank) > end:
		return introducedValue(text, end)
	case end < len(text) && mayAssign(text[end]) && isSecretName(name):
		return assignedValue(text, end)
	case name == "set" && skip(text, end, isBlank) > end:
		s.settingEnd = skip(text, skip(text, end, isBlank), func(char byte) bool { return char > ' ' })
	case strings.HasPrefix(text[end:], "=") && hintsAtSecret(name):
		return generatedValue(text, end+1)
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
func (s *scanner) introduces(name string, end int) bool {
	switch s.previous {
	case "IDENTIFIED", "identified":
		return strings.EqualFold(name, "by")
	case "WITH", "with", "ENCRYPTED", "encrypted", "LOGIN", "login", "SUPERUSER", "superuser":
		return strings.EqualFold(name, "password")
	}
	return end == s.settingEnd && strings.Contains(name, "_") && isSecretName(name)
}

// passwordFlagOf knows the programs whose password follows a one-letter flag.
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
	}
	return 0, 0
}
