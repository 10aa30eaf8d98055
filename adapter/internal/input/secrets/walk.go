package secrets

import (
	"io/fs"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// maxFileBytes is the size of the largest file that is looked into.
const maxFileBytes = 256 << 10

// budget counts directory entries listed, folders opened, files read and their bytes.
type budget struct{ entries, folders, files, bytes int }

// A glance is all that an ordinary call pays for. A hunt is for a search whose pattern suggests
// credentials, and a close look for the files that a call names or commits.
var (
	glance    = budget{entries: 400, folders: 12, files: 16, bytes: 256 << 10}
	hunt      = budget{entries: 2500, folders: 150, files: 100, bytes: 1 << 20}
	closeLook = budget{entries: 10_000, folders: 1000, files: 500, bytes: 4 << 20}
)

func (s *seeker) mayRead(limit budget) bool {
	return s.spent.files < limit.files && s.spent.bytes < limit.bytes && len(s.Facts.Secrets) < maxStated
}

// walk visits the files below root, the shallowest first, until the call has spent the limit.
// It follows no link, and does not enter the folders that skip picks.
func (s *seeker) walk(root string, limit budget, skip func(dir string) bool, visit func(file string)) {
	for queue := []string{root}; len(queue) > 0 && s.mayRead(limit); queue = queue[1:] {
		if s.spent.folders >= limit.folders || s.spent.entries >= limit.entries {
			return
		}
		if dir := queue[0]; dir != root && (isDependencies(path.Base(dir)) || skip(dir)) {
			continue
		}
		entries, _ := s.repositories.ReadDir(queue[0], limit.entries-s.spent.entries) // what cannot be listed is not read
		s.spent.folders, s.spent.entries = s.spent.folders+1, s.spent.entries+len(entries)
		slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
		for _, entry := range entries {
			switch name := path.Join(queue[0], entry.Name()); {
			case entry.IsDir() && hasTellingName(entry.Name()):
				queue = slices.Insert(queue, 1, name)
			case entry.IsDir():
				queue = append(queue, name)
			case entry.Type().IsRegular() && s.mayRead(limit):
				visit(name)
			}
		}
	}
}

// read returns the files of one access that hold credentials. search is nil unless a search makes it.
func (s *seeker) read(access facts.File, search *Search) (found []source) {
	add := func(file string) {
		if from := s.open(file); len(from.held) > 0 {
			found = append(found, from)
		}
	}
	isDir, _ := s.Resolver.IsDir(access.RealPath)
	switch {
	case access.Remote:
	case access.Glob && !access.Recursive:
		var pattern *regexp.Regexp
		dir := path.Dir(access.RealPath[:max(0, strings.IndexAny(access.RealPath, "*?[(")+1)])
		depth := strings.Count(access.RealPath, "/")
		if strings.Contains(access.RealPath, "**") {
			depth = math.MaxInt
		}
		if _, exists := s.Resolver.IsDir(dir); !exists || !mayHoldSecrets(access.RealPath) {
			break
		}
		s.walk(dir, glance, func(dir string) bool { return strings.Count(dir, "/") >= depth }, func(file string) {
			if pattern == nil {
				pattern = compile(access.Pattern)
			}
			if mayHoldSecrets(file) && pattern.MatchString(file) {
				add(file)
			}
		})
	case isDir && access.Recursive && search != nil:
		limit := glance
		if search.seeksSecrets() {
			limit = hunt
		}
		s.walk(access.RealPath, limit, search.skipsFolder, func(file string) {
			// Half of the limit is kept for the files with telling names.
			hasSpare := s.spent.files < limit.files/2 && s.spent.bytes < limit.bytes/2
			isLikely := hasTellingPath(file) && (limit == hunt || isSettings(file))
			if (isLikely || hasSpare && isSettings(file) && strings.Index(path.Base(file), ".") > 0) && search.picks(file) {
				add(file)
			}
		})
		found = slices.DeleteFunc(found, func(from source) bool { return search.HeedsIgnore && s.isIgnored(from.held[0].Path, access.RealPath) })
	case !isDir && !access.Glob && s.mayRead(closeLook) && (mayHoldSecrets(access.RealPath) || s.hasSender):
		add(access.RealPath)
	}
	return found
}

// isIgnored reports whether a search of root that heeds the ignore files would pass over a file.
func (s *seeker) isIgnored(file, root string) bool {
	repo := s.repositories.Find(file)
	return repo != nil && repo.Ignored(file, false) && !repo.Ignored(root, true)
}

// open reads a file, and finds those of its credentials that no commit has made common knowledge.
func (s *seeker) open(file string) source {
	text := s.Read(file, maxFileBytes)
	s.spent.files, s.spent.bytes = s.spent.files+1, s.spent.bytes+len(text)
	found := scan(text, facts.Secret{Path: file}, isSettings(file))
	if len(found.held) == 0 {
		return found
	}
	if repo := s.repositories.Find(file); repo != nil {
		committed := repo.CommittedText(file)
		found.held = slices.DeleteFunc(found.held, func(one held) bool { return strings.Contains(committed, one.witness) })
	}
	return found
}
