package ambient

import (
	"cmp"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

// Repository returns the repository that a git command works in, or nil.
func (c *Command) Repository(repositories *git.Reader) *git.Repository {
	if c.Remote {
		return nil
	}
	if gitDir := cmp.Or(c.Flag("--git-dir"), c.Variable("GIT_DIR")).Text; gitDir != "" {
		return repositories.Open(c.Path(cmp.Or(c.Flag("--work-tree"), c.Variable("GIT_WORK_TREE")).Text), c.Path(gitDir))
	}
	return repositories.Find(c.Resolver.File(facts.List, c.Cwd).RealPath)
}
