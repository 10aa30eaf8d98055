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

// secretEndings end the names that are given to secrets.
var secretEndings = [...]string{
	"password", "passwd", "passphrase", "_pwd", "_pass", "-pass", "secret", "token", "_auth", "authorization", "cookie",
	"credential", "credentials", "apikey", "api_key", "api-key", "accesskey", "access_key", "access-key",
	"secretkey", "secret_key", "secret-key", "privatekey", "private_key", "private-key", "accountkey", "account-key",
	"encryption_key", "signing_key", "master_key", "secret_key_base", "-pwd", "-bearer",
}

func isSecretName(name string) bool {
	for name != "" && (isDigit(name[len(name)-1]) || name[len(name)-1] == '_') {
		name = name[:len(name)-1]
	}
	if len(name) < len("token") {
		return false
	}
	last, before := name[len(name)-1]|0x20, name[len(name)-2]|0x20
	for i := range secretEndings {
		ending := secretEndings[i]
		if last == ending[len(ending)-1] && before == ending[len(ending)-2] && endsWith(name, ending) {
			return true
		}
	}
	return false
}

// hintsAtSecret is true for names such as STRIPE_KEY, TOKEN_PROD and sig, which plain values have too.
func hintsAtSecret(name string) bool {
	for part := range strings.FieldsFuncSeq(strings.ToLower(name), func(char rune) bool { return char == '_' || char == '-' }) {
		switch part {
		case "key", "pat", "pass", "password", "secret", "sig", "signature", "token":
			return true
		}
	}
	return false
}

// HoldsSecrets reports whether every value of an object is a secret, by the key that it stands under.
func HoldsSecrets(key string) bool {
	return isSecretName(key) || isSecretName(strings.TrimSuffix(key, "s"))
}

// isLabelled reports whether a whole text is a secret by its key, or by the flag before it.
func isLabelled(label, text string) bool {
	return text != "" && isSecretName(label) && couldBeSecret(text) && (label[0] != '-' || text[0] != '-')
}

// couldBeSecret is false for a reference to a secret, and for what code puts after such a name.
// Those would be removed from the whole event, and a substitution is a command to keep in sight.
func couldBeSecret(value string) bool {
	if value == "" || strings.HasPrefix(value, Marker) || strings.HasPrefix(value, "{{") || value[0] == '`' || value == "{" || value == "[" {
		return false
	}
	if reference, ok := strings.CutPrefix(value, "$"); ok && reference != "" {
		return strings.IndexByte("({", reference[0]) < 0 && (isDigit(reference[0]) || skip(reference, 0, isNameChar) < len(reference))
	}
	switch strings.ToLower(strings.TrimRight(value, ",}")) {
	case "true", "false", "null", "nil", "none", "undefined", "string", "str", "read", "write", "await", "new":
		return false
	}
	return true
}
