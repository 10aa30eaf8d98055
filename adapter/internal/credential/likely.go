package credential

import (
	"slices"
	"strings"
	"unicode"
)

// The markers of the credentials that have no shape of their own.
const (
	// InURL is the password of a URL.
	InURL = "url"
	// Named is a random-looking value under a name such as API_KEY.
	Named = "named"
)

// FindLikely returns up to limit credentials that only their surroundings give away. It is meant
// for settings and variables: in source code it would be wrong too often.
func FindLikely(text string, limit int) (found []Match) {
	offset, number := 0, 0
	for line := range strings.Lines(text) {
		number++
		add := func(marker string, start, end int) {
			if end > start && len(found) < limit {
				found = append(found, Match{marker, offset + start, offset + end, number})
			}
		}
		for i := range len(line) {
			if strings.HasPrefix(line[i:], "://") {
				start, end := passwordInURL(line[i+len("://"):])
				add(InURL, i+len("://")+start, i+len("://")+end)
			} else if line[i] == '=' || line[i] == ':' {
				start, end := namedValue(line[max(0, i-longestWord):i], line[i+1:])
				add(Named, i+1+start, i+1+end)
			}
		}
		offset += len(line)
	}
	return found
}

// longestWord bounds the work at each candidate, which keeps the cost linear.
const longestWord = 256

func passwordInURL(rest string) (start, end int) {
	rest = rest[:min(len(rest), longestWord)]
	if stop := strings.IndexAny(rest, " \t\r\n\"'/"); stop >= 0 {
		rest = rest[:stop]
	}
	start, end = strings.IndexByte(rest, ':')+1, strings.LastIndexByte(rest, '@')
	if start == 0 || end < start {
		return 0, 0
	}
	// A host without a dot is this machine, or a container on it.
	if host := rest[end+1:]; !strings.Contains(host, ".") || strings.HasPrefix(host, "127.") || !isPassword(rest[start:end]) {
		return 0, 0
	}
	return start, end
}

func namedValue(name, rest string) (start, end int) {
	name = strings.TrimRight(name, " \t\"'")
	endsIn := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool {
			return len(name) >= len(word) && strings.EqualFold(name[len(name)-len(word):], word)
		})
	}
	password := endsIn("password", "passwd", "_pass")
	if !password && !endsIn("token", "secret", "authorization", "apikey", "api_key", "api-key", "access_key", "secret_key", "private_key", "key_base") {
		return 0, 0
	}
	rest = rest[:min(len(rest), longestWord)]
	value := strings.TrimPrefix(strings.TrimLeft(rest, " \t\"'"), "Bearer ")
	start = len(rest) - len(value)
	if stop := strings.IndexAny(value, " \t\r\n\"',;&"); stop >= 0 {
		value = value[:stop]
	}
	const shortestKey, fewestTurns = 16, 5
	key := strings.ToLower(name[strings.LastIndexAny(name, " \t\"'{,")+1:])
	isPublic := slices.ContainsFunc([]string{"public", "page", "nexttoken", "next_token", "continuation", "csrf"},
		func(word string) bool { return strings.Contains(key, word) })
	if isPublic || !isPassword(value) || !password && (len(value) < shortestKey || turns(value) < fewestTurns) {
		return 0, 0
	}
	return start, start + len(value)
}

// isPassword is false for a plain word, a path, a reference to a value kept elsewhere, and a made-up one.
func isPassword(value string) bool {
	const shortest = 8
	lower := strings.ToLower(value)
	has := func(word string) bool { return strings.Contains(lower, word) }
	return len(value) >= shortest && strings.ContainsAny(lower, "0123456789") && strings.ContainsFunc(value, unicode.IsLetter) &&
		!strings.ContainsAny(value[:1], "$/.~^%") && !strings.ContainsAny(value, "(<{[:") &&
		!slices.ContainsFunc([]string{"password", "change", "test"}, has) && !slices.ContainsFunc(placeholders(), has)
}

// turns counts how often a text goes over to digits or capitals. A generated key does so often, and a name seldom.
func turns(value string) (count int) {
	var before rune
	for _, r := range value {
		if unicode.IsDigit(r) && unicode.IsLetter(before) || unicode.IsUpper(r) && !unicode.IsUpper(before) || unicode.IsLower(r) && unicode.IsDigit(before) {
			count++
		}
		before = r
	}
	return count
}
