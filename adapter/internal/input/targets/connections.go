package targets

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// connection reads a URL or a "host=... dbname=..." string. It keeps only the host and the database,
// whatever characters the password has.
func connection(value ambient.Value) (facts.Target, bool) {
	var host, name string
	text := strings.TrimPrefix(value.Text, "jdbc:")
	scheme, rest, _ := strings.Cut(text, ":")
	switch {
	case isUnsetAddress(text):
		name = text
	case scheme == "file" || strings.HasPrefix(scheme, "sqlite"):
		rest, _, _ = strings.Cut(rest, "?")
		name = path.Base(rest)
	case address.HasScheme(text) || strings.Contains(text, "@tcp("):
		host, name = splitURL(strings.TrimPrefix(rest, "//"))
	default:
		host, name = splitPairs(text)
	}
	if host == "" && name == "" {
		return facts.Target{}, false
	}
	return database(ambient.Value{Text: host, Source: value.Source}, ambient.Value{Text: name, Source: value.Source}), true
}

// isUnsetAddress is true of $PROD_DATABASE_URL when its value is not known: the name is all there is.
func isUnsetAddress(text string) bool {
	name, isVariable := strings.CutPrefix(text, "$")
	return isVariable && strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == "" &&
		slices.ContainsFunc([]string{"_URL", "_URI", "_DSN", "_DB"}, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// splitURL reads what follows a URL's "://".
func splitURL(rest string) (host, name string) {
	parameters := ""
	for i := range len(rest) {
		// Parameters start at a ? or ; that a key and = follow. Any other may be part of a password.
		if rest[i] != '?' && rest[i] != ';' {
			continue
		}
		afterKey := strings.TrimLeft(rest[i+1:], "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-")
		inLogin := !strings.ContainsAny(rest[:i], "@/") && rest[i] == '?' && strings.Contains(rest[i:], "@")
		if strings.HasPrefix(afterKey, "=") && !inLogin {
			rest, parameters = rest[:i], rest[i+1:]
			break
		}
	}
	host, name, _ = strings.Cut(rest[strings.LastIndexByte(rest, '@')+1:], "/")
	host, _, _ = strings.Cut(strings.TrimSuffix(strings.TrimPrefix(host, "tcp("), ")"), ",")
	givenHost, givenName := splitPairs(parameters)
	return cmp.Or(givenHost, host), cmp.Or(givenName, name)
}

// splitPairs reads a text that is nothing but key=value pairs.
func splitPairs(text string) (host, name string) {
	separators := " &"
	if strings.Contains(text, ";") {
		separators = ";"
	}
	for i, pair := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		key, value, ok := strings.Cut(strings.TrimSpace(pair), "=")
		if i == 0 && (!ok || strings.Count(key, " ") > 1) { // a query, not a connection
			return "", ""
		}
		switch strings.ToLower(key) {
		case "host", "server", "data source":
			host, _, _ = strings.Cut(strings.TrimPrefix(value, "tcp:"), ",")
		case "dbname", "database", "databasename", "initial catalog":
			name = value
		}
	}
	return host, name
}
