package git

import (
	"path"
	"strings"
)

// MatchesPathspec reports whether a glob names a file or a folder above it. Its * also matches a slash.
func MatchesPathspec(glob, name string) bool {
	flat := strings.NewReplacer("/", "\x00", "[!", "[^")
	glob = flat.Replace(strings.TrimSuffix(glob, "/"))
	for ; name != "." && name != "/"; name = path.Dir(name) {
		// The shell may have expanded "**/" to nothing.
		for _, glob := range []string{glob, strings.ReplaceAll(glob, "**\x00", "")} {
			if matched, err := path.Match(glob, flat.Replace(name)); matched || err != nil {
				return true
			}
		}
	}
	return false
}
