package paths

import (
	"regexp"
	"strings"

	"mvdan.cc/sh/v3/pattern"
)

// MaxGlobBytes bounds a pattern, since rules compile it.
const MaxGlobBytes = 4096

// Pattern returns a regular expression for the paths that a glob can name. As in the shell,
// a wildcard skips a leading dot unless matchDots is set.
func (s System) Pattern(glob string, matchDots bool) string {
	mode := pattern.Filenames | pattern.EntireString | pattern.ExtendedOperators
	if matchDots {
		mode |= pattern.GlobLeadingDot
	}
	if s.ignoresCase() {
		mode |= pattern.NoGlobCase
	}
	if expression, err := pattern.Regexp(glob, mode); err == nil {
		if _, err := regexp.Compile(expression); err == nil {
			return expression
		}
	}
	// What cannot be translated, such as !(x), can name anything that starts the same way.
	if wildcard := strings.IndexAny(glob, `*?[!@+(\`); wildcard >= 0 {
		glob = glob[:wildcard]
	}
	return "^" + regexp.QuoteMeta(strings.ToValidUTF8(glob, "")) + "[^/]*$"
}
