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
			if glob == "" || c.kindAt(item.Path) == facts.FoundDirectory || git.MatchesPathspec(glob, rebased(item.Path, top, ".")) {
				items = append(items, item)
			}
		}
	}
	return items, err
}
