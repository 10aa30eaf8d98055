// Package credential knows the tokens and keys that can be told by sight.
//
// Their shapes are data in the pack, under claude/lib/token, so that Go and Rego read one list.
// Each shape is a regular expression under the fixed text, or marker, that it begins with:
//
//   - patterns are the credentials that do harm in a file or a commit;
//   - others are short-lived or usual in tests, and are only kept out of logs and messages;
//   - placeholders are the words that show a value to be made up.
package credential

import (
	"encoding/json"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/regohook/regohook/rego"
)

// MinLength is the length of the shortest credential, with its marker.
const MinLength = 20

// Match is a credential in a text.
type Match struct {
	// Marker is the fixed text that it begins with, such as "ghp_". It is safe to show.
	Marker string
	// Start and End are byte offsets, and Line counts from 1.
	Start, End, Line int
}

type shape struct {
	marker     string
	expression func() *regexp.Regexp
}

var (
	live = sync.OnceValue(func() (shapes []shape) {
		for marker, pattern := range read[map[string]string]("patterns") {
			shapes = append(shapes, shape{marker, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)`) })})
		}
		return shapes
	})
	placeholders = sync.OnceValue(func() []string { return read[[]string]("placeholders") })
	markers      = sync.OnceValue(func() []string {
		all := slices.Collect(maps.Keys(read[map[string]string]("others")))
		for _, shape := range live() {
			all = append(all, shape.marker)
		}
		return all
	})
)

// read decodes a data file of the embedded pack, which the tests hold to be valid.
func read[T any](name string) (value T) {
	text, _ := fs.ReadFile(rego.Pack(), "claude/lib/token/"+name+"/data.json")
	_ = json.Unmarshal(text, &value)
	return value
}

// Markers lists how every known kind of credential begins, live-looking or not.
func Markers() []string { return markers() }

// Find returns the first live-looking credential in a text: one that has a shape in patterns and
// is no placeholder. Its cost is linear, and it compiles nothing for a text without a candidate.
func Find(text string) (first Match, found bool) {
	for _, shape := range live() {
		if start, end := shape.find(text); end > start && (!found || start < first.Start) {
			first, found = Match{Marker: shape.marker, Start: start, End: end}, true
		}
	}
	if found {
		first.Line = 1 + strings.Count(text[:first.Start], "\n")
	}
	return first, found
}

func (s shape) find(text string) (start, end int) {
	// longest bounds the work at each marker. What lies beyond it changes nothing about a match.
	const longest = 512
	for {
		i := strings.Index(text[end:], s.marker)
		if i < 0 {
			return 0, 0
		}
		start = end + i
		end = start + len(s.marker)
		rest := text[start:min(len(text), start+longest)]
		if !looksGenerated(rest[len(s.marker):]) {
			continue
		}
		if token := s.expression().FindString(rest); token != "" {
			if end = start + len(token); !isPlaceholder(token) {
				return start, end
			}
		}
	}
}

// looksGenerated spares names such as npm_config_cache the regular expression: it is true when
// the first word, which in a key follows a line break, is long and not all in lower case.
func looksGenerated(body string) bool {
	const shortest = MinLength - len("AKIA")
	body = strings.TrimLeft(body, " \t\r\n")
	if end := strings.IndexAny(body, " \t\r\n\"'=(.,"); end >= 0 {
		body = body[:end]
	}
	return len(body) >= shortest && strings.Trim(body, "abcdefghijklmnopqrstuvwxyz_-") != ""
}

// isPlaceholder is true for a value with a telling word in it, or whose end repeats a few letters.
func isPlaceholder(token string) bool {
	const tail, fewestLetters = 16, 6
	lower := strings.ToLower(token)
	letters := slices.Compact(slices.Sorted(slices.Values([]byte(token[len(token)-tail:]))))
	return len(letters) < fewestLetters || slices.ContainsFunc(placeholders(), func(word string) bool { return strings.Contains(lower, word) })
}
