package redact

import "strings"

// secretEndings end the names that are given to secrets.
var secretEndings = [...]string{
	"password", "passwd", "passphrase", "_pwd", "_pass", "-pass", "secret", "token", "_auth", "authorization", "cookie",
	"credential", "credentials", "apikey", "api_key", "api-key", "accesskey", "access_key", "access-key",
	"secretkey", "secret_key", "secret-key", "privatekey", "private_key", "private-key", "accountkey", "account-key",
	"encryption_key", "signing_key", "master_key", "secret_key_base", "-pwd", "-bearer",
	"_pw", "-auth", "authkey", "-oauth", "storepass", "keypass",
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
	return endsInPassword(name)
}

// endsInPassword is true for DBPASS, smtpPass and ADMINPWD, whose last word has no sign before it.
func endsInPassword(name string) bool {
	for _, ending := range [...]string{"PASS", "Pass", "PWD", "Pwd"} {
		if first, ok := strings.CutSuffix(name, ending); ok {
			return !isAny(first[strings.LastIndexAny(first, "_-")+1:], "by", "com", "old", "render", "first", "second", "single", "multi", "should", "ask")
		}
	}
	return false
}

// isKeyName is true for a variable, header or flag named after a service's key: STRIPE_KEY, X-Auth-Key.
// In code such a name is in lower case, and mostly a key of the other kind.
func isKeyName(name string) bool {
	if !strings.HasSuffix(name, "_KEY") && !endsWith(name, "-key") || name == "--key" {
		return false
	}
	first := name[:len(name)-len("-key")]
	return first != "" && !isAny(first[strings.LastIndexAny(first, "_-")+1:], "cache", "sort", "primary", "foreign", "partition", "hash", "range",
		"public", "pub", "publishable", "idempotency", "ssh", "host", "gpg", "object", "s3", "project", "issue", "routing", "group", "config",
		"apt", "recv", "list", "gen", "generate", "edit", "delete", "local", "query", "map", "lock")
}

// hintsAtSecret is true for names such as STRIPE_KEY, TOKEN_PROD and sig, which plain values have too.
func hintsAtSecret(name string) bool {
	if strings.HasSuffix(name, "Key") {
		return true
	}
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
