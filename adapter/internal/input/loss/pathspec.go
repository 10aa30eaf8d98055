package loss

import (
	"cmp"
	"path"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

// matching returns the items that pathspecs match. It fails for one that names nothing known.
func (c gitCall) matching(pathspecs []string, known func(abs string) bool, states ...git.State) (items []git.Item, err error) {
	if len(pathspecs) == 0 {
		return nil, errUnknown
	}
	for _, pathspec := range pathspecs {
		dir := c.dir
		if rest, fromRoot := strings.CutPrefix(pathspec, ":/"); fromRoot {
			dir, pathspec = c.repo.Root, rest
		}
		if strings.HasPrefix(pathspec, ":") || strings.ContainsAny(pathspec, `\(`) || c.repositories.Late() {
			return nil, errUnknown
		}
		// A pattern is looked for below its last plain folder.
		wildcard := strings.IndexAny(pathspec+"*", "*?[")
		plain, glob := pathspec, ""
		if wildcard < len(pathspec) {
			plain, _ = path.Split(pathspec[:wildcard])
			glob = pathspec[len(plain):]
		}
		top := c.resolver.System.Abs(dir, plain)
		more, moreErr := c.repo.Status(top, states...)
		if err = cmp.Or(err, moreErr); !known(top) {
			err = errUnknown
		}
		for _, item := range more {
			if glob == "" || c.kindAt(item.Path) == facts.FoundDirectory || matchesPathspec(glob, rebased(item.Path, top, ".")) {
				items = append(items, item)
			}
		}
	}
	return items, err
}

// matchesPathspec reports whether a glob names a file or a folder above it. Its * also matches a slash.
func matchesPathspec(glob, name string) bool {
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
