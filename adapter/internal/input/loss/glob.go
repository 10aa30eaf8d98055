package loss

import (
	"math"
	"path"
	"regexp"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// maxGlobEntries bounds the names that are tried against one pattern.
const maxGlobEntries = 20_000

// expand returns the paths that an access names, the shallowest first. With an error, they are only some of them.
func (l *look) expand(file facts.File) ([]string, error) {
	wildcard := strings.IndexAny(file.RealPath, "*?[(")
	switch {
	case file.Unknown:
		return nil, errUnknown
	case !file.Glob || wildcard < 0:
		return []string{file.RealPath}, nil
	}
	top := path.Dir(file.RealPath[:wildcard] + "x")
	if l.kindAt(top) == facts.FoundNothing {
		return nil, errUnknown
	}
	pattern, err := regexp.Compile(file.Pattern)
	if err != nil {
		return nil, err
	}
	globs, maxDepth := strings.Split(file.RealPath, "/"), strings.Count(file.RealPath, "/")
	if strings.Contains(file.RealPath, "**") {
		globs, maxDepth = nil, math.MaxInt
	}
	var names []string
	for dirs, budget := []string{top}, maxGlobEntries; len(dirs) > 0; dirs = dirs[1:] {
		entries, readErr := l.repositories.ReadDir(dirs[0], budget)
		if readErr != nil {
			err = readErr
		}
		for _, entry := range entries {
			name := path.Join(dirs[0], entry.Name())
			depth, matched := strings.Count(name, "/"), pattern.MatchString(name)
			if matched {
				names = append(names, name)
			}
			if entry.IsDir() && entry.Name() != ".git" && (!matched || !file.Recursive) && depth < maxDepth && mayMatch(globs, depth, entry.Name()) {
				dirs = append(dirs, name)
			}
		}
		if budget -= len(entries); budget <= 0 || l.repositories.Late() {
			return names, errUnknown
		}
	}
	return names, err
}

// mayMatch is false when the glob has a plain name at some depth, and it is another.
func mayMatch(globs []string, depth int, name string) bool {
	return globs == nil || strings.ContainsAny(globs[depth], `*?[(\`) || strings.EqualFold(globs[depth], name)
}
