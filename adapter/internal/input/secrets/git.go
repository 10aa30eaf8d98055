package secrets

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

// Finding out what has changed in a large repository would be felt.
const (
	// maxIndexBytes is the index of about 2,500 files. Past it, `git add` of a folder gets a glance.
	maxIndexBytes = 256 << 10
	// maxDiffIndexBytes is that of about 600. Past it, `git diff` is looked into only for the files that it names.
	maxDiffIndexBytes = 64 << 10
)

func (s *seeker) addGit(c *ambient.Command) {
	if !slices.Contains([]string{"add", "stage", "commit", "remote", "config"}, c.Subcommand) && !showsChanges(c) || c.Has("--dry-run", "--help", "-h") {
		return
	}
	repo := c.Repository(s.repositories)
	switch {
	case repo == nil:
	case c.Subcommand == "remote" || c.Subcommand == "config":
		s.addSettings(c, repo)
	case c.Subcommand == "diff":
		s.addDiff(c, repo)
	case c.Subcommand == "commit" && len(c.Operands) > 0:
		s.takeIn(c, repo, c.Operands, git.Changed, git.Staged)
	case c.Subcommand == "commit" && c.Has("-a", "--all"):
		s.takeIn(c, repo, []string{repo.Root}, git.Changed, git.Staged)
	case c.Subcommand == "commit":
		s.takeIn(c, repo, []string{repo.Root}, git.Staged)
	case c.Has("-n", "-N", "--intent-to-add"):
	case c.Has("-u", "--update"):
		s.takeIn(c, repo, c.Operands, git.Changed)
	case c.Has("-f", "--force"):
		s.takeIn(c, repo, c.Operands, git.Changed, git.Untracked, git.Ignored)
	case len(c.Operands) > 0 || c.Has("-A", "--all"):
		s.takeIn(c, repo, c.Operands, git.Changed, git.Untracked)
	}
}

func showsChanges(c *ambient.Command) bool {
	return c.Subcommand == "diff" && (c.Has("-p", "--patch") ||
		!c.Has("--stat", "--shortstat", "--numstat", "--name-only", "--name-status", "--summary", "--quiet", "--check", "--no-index"))
}

// addDiff states the credentials that uncommitted changes add. A diff of two commits has none.
func (s *seeker) addDiff(c *ambient.Command, repo *git.Repository) {
	var pathspecs []string
	states, revisions := []git.State{git.Changed}, 0
	for _, word := range c.Operands {
		if _, exists := s.Resolver.IsDir(c.Path(word)); exists || strings.ContainsAny(word, "*:") {
			pathspecs = append(pathspecs, word)
		} else if repo.Knows(word) {
			states, revisions = []git.State{git.Changed, git.Staged}, revisions+1
		} else {
			return
		}
	}
	if c.Has("--cached", "--staged") {
		states = []git.State{git.Staged}
	}
	if repo.IndexBytes() > maxDiffIndexBytes {
		pathspecs = slices.DeleteFunc(pathspecs, func(name string) bool { isDir, exists := s.Resolver.IsDir(c.Path(name)); return isDir || !exists })
		if len(pathspecs) == 0 {
			return
		}
	}
	if revisions < 2 {
		s.eachHolder(c, repo, pathspecs, states, func(from source) { s.followOutput(c, from, from.text) })
	}
}

// takeIn states the credentials that `git add` or `git commit` takes from the files in some states.
func (s *seeker) takeIn(c *ambient.Command, repo *git.Repository, pathspecs []string, states ...git.State) {
	s.eachHolder(c, repo, pathspecs, states, func(from source) { s.state(from, from.text, facts.Committed, c.Index) })
}

// eachHolder visits the files that the pathspecs name, if they are in one of the states and hold a credential.
func (s *seeker) eachHolder(c *ambient.Command, repo *git.Repository, pathspecs []string, states []git.State, visit func(source)) {
	var roots, leftOut []string
	for _, pathspec := range pathspecs {
		if magic, name := splitPathspec(pathspec); magic == "" {
			roots = append(roots, c.Path(name))
		} else if magic == ":/" {
			roots = append(roots, path.Join(repo.Root, name))
		} else {
			leftOut = append(leftOut, c.Path(name))
		}
	}
	if len(roots) == 0 {
		roots = []string{repo.Root}
	}
	isIgnored := func(name string, isDir bool) bool {
		return !slices.Contains(states, git.Ignored) && repo.Ignored(name, isDir)
	}
	for _, root := range roots {
		pattern := root
		if wildcard := strings.IndexAny(root, "*?"); wildcard >= 0 {
			root = path.Dir(root[:wildcard+1])
		}
		isNamed := func(file string) bool {
			return covers(pattern, file) && !slices.ContainsFunc(leftOut, func(name string) bool { return covers(name, file) })
		}
		for _, file := range slices.Sorted(maps.Keys(s.written)) {
			if isNamed(file) && slices.Contains(states, git.Untracked) && !isIgnored(file, false) && !s.isTakenOut(c, file) {
				visit(s.written[file])
			}
		}
		s.eachUnsaved(repo, root, states, func(dir string) bool { return isIgnored(dir, true) }, func(file string, isSure bool) {
			if !isNamed(file) {
				return
			}
			from := s.open(file)
			if len(from.held) == 0 || !isSure && isIgnored(file, false) && repo.CommittedText(file) == "" || s.isTakenOut(c, file) {
				return
			}
			if isSure || slices.Contains(states, git.Untracked) || repo.Tracks(file) {
				visit(from)
			}
		})
	}
}

// eachUnsaved visits the files at or below root that may be in one of the states. isSure is true of those that are.
func (s *seeker) eachUnsaved(repo *git.Repository, root string, states []git.State, skip func(string) bool, visit func(file string, isSure bool)) {
	unsure := func(file string) { visit(file, false) }
	isDir, exists := s.Resolver.IsDir(root)
	switch {
	case !exists || !s.mayRead(closeLook) || s.repositories.Late():
	case !isDir:
		unsure(root)
	case repo.IndexBytes() > maxIndexBytes:
		if slices.Contains(states, git.Changed) {
			s.walk(root, glance, skip, func(file string) {
				if mayHoldSecrets(file) {
					unsure(file)
				}
			})
		}
	default:
		items, _ := repo.Status(root, slices.DeleteFunc(slices.Clone(states), func(state git.State) bool { return state == git.Ignored })...)
		for _, item := range items { // after an error, these are the ones found so far
			if !slices.Contains(states, item.State) || item.Root != repo.Root || !s.mayRead(closeLook) {
				continue
			}
			if isDir, _ := s.Resolver.IsDir(item.Path); isDir {
				s.walk(item.Path, closeLook, skip, unsure)
			} else if info, err := s.Disk.Lstat(item.Path); err == nil && info.Mode().IsRegular() { // git stores a link as a link
				visit(item.Path, true)
			}
		}
	}
}

// covers reports whether an absolute pathspec names a file, as a plain path or as a pattern.
func covers(pathspec, file string) bool {
	return strings.HasPrefix(file+"/", pathspec+"/") || strings.ContainsAny(pathspec, "*?") && git.MatchesPathspec(pathspec, file)
}

func splitPathspec(pathspec string) (magic, name string) {
	for _, magic := range []string{":!", ":^", ":(exclude)", ":/"} {
		if name, ok := strings.CutPrefix(pathspec, magic); ok {
			return magic, name
		}
	}
	return "", pathspec
}

// isTakenOut is true when the call first deletes or unstages the file, or adds its name to .gitignore.
func (s *seeker) isTakenOut(c *ambient.Command, file string) bool {
	return slices.ContainsFunc(s.commands[:c.Index], func(earlier *ambient.Command) bool {
		unstages := earlier.Program == "git" && slices.Contains([]string{"rm", "reset", "restore"}, earlier.Subcommand)
		return c.Subcommand == "commit" && unstages && slices.ContainsFunc(earlier.Operands, func(name string) bool { return earlier.Path(name) == file }) ||
			slices.ContainsFunc(earlier.Accesses, func(access facts.File) bool {
				return access.Access == facts.Delete && access.Path == file || c.Subcommand != "commit" && access.Access == facts.Write &&
					path.Base(access.Path) == ".gitignore" && strings.Contains(strings.Join(earlier.Args, " "), path.Base(file))
			})
	})
}
