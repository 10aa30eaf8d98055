package secrets

import (
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

// maxIndexBytes is the index of about 2,500 files. In a larger repository, finding out what has
// changed would be felt, so it gets a glance.
const maxIndexBytes = 256 << 10

func (s *seeker) addGit(c *ambient.Command) {
	if !slices.Contains([]string{"add", "stage", "commit", "remote", "config"}, c.Subcommand) || c.Has("--dry-run", "--help", "-h") {
		return
	}
	repo := c.Repository(s.repositories)
	switch {
	case repo == nil:
	case c.Subcommand == "remote" || c.Subcommand == "config":
		s.addSettings(c, repo)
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

// takeIn states the credentials in the files that the pathspecs name, if they are in one of the states.
func (s *seeker) takeIn(c *ambient.Command, repo *git.Repository, pathspecs []string, states ...git.State) {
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
		s.eachUnsaved(repo, root, states, func(dir string) bool { return isIgnored(dir, true) }, func(file string, isSure bool) {
			if !covers(pattern, file) || slices.ContainsFunc(leftOut, func(name string) bool { return covers(name, file) }) {
				return
			}
			from := s.open(file)
			if len(from.held) == 0 || !isSure && isIgnored(file, false) && repo.CommittedText(file) == "" || s.isTakenOut(c, file) {
				return
			}
			if isSure || slices.Contains(states, git.Untracked) || repo.Tracks(file) {
				s.state(from, from.text, facts.Committed, c.Index)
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

func splitPathspec(pathspec string) (magic, name string) {
	for _, magic := range []string{":!", ":^", ":(exclude)", ":/"} {
		if name, ok := strings.CutPrefix(pathspec, magic); ok {
			return magic, name
		}
	}
	return "", pathspec
}

// covers reports whether a pathspec names a file. In one, a wildcard also crosses folders.
func covers(pathspec, file string) bool {
	if file == pathspec || strings.HasPrefix(file, pathspec+"/") {
		return true
	}
	matches, _ := path.Match(strings.ReplaceAll(pathspec, "/", "\x00"), strings.ReplaceAll(file, "/", "\x00"))
	return matches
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

// addSettings states a token that is kept in git's config, as in a remote's URL, for the commands that print it.
func (s *seeker) addSettings(c *ambient.Command, repo *git.Repository) {
	asksForURL := len(c.Operands) <= 2 && slices.ContainsFunc(c.Operands, func(word string) bool { return word == "get-url" || strings.HasSuffix(word, ".url") })
	settings, prefix := repo.LocalConfig(), "remote."
	switch {
	case c.Subcommand == "config" && (c.Has("-l", "--list") || slices.Equal(c.Operands, []string{"list"})):
		if prefix = ""; !c.Has("--local") {
			settings = repo.Config()
		}
	case c.Subcommand == "config" && len(c.Operands) == 2 && c.Operands[0] != "get": // it sets one
		return
	case !asksForURL && !c.Has("-v", "--verbose"):
		return
	}
	var text strings.Builder
	for _, setting := range settings {
		if strings.HasPrefix(setting.Key, prefix) {
			text.WriteString(setting.Key + "=" + setting.Value + "\n")
		}
	}
	from := scan(text.String(), facts.Secret{}, true)
	s.followOutput(c, from, from.text)
}
