package loss

import (
	"cmp"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/git"
)

// This file has the git commands that delete or move refs.

func (c gitCall) branch() ([]git.Item, error) {
	force := c.has("-f", "--force")
	switch {
	case len(c.Operands) == 0 || c.has("-r", "--remotes"):
	case c.has("-d", "--delete", "-D"):
		for _, name := range c.Operands {
			c.droppedRefs = append(c.droppedRefs, "refs/heads/"+name)
		}
		if !force && !c.has("-D") {
			break
		}
		var items []git.Item
		var err error
		for _, name := range c.Operands {
			more, moreErr := c.stranded("refs/heads/" + name)
			items, err = append(items, more...), cmp.Or(err, moreErr)
		}
		return items, err
	case c.has("-M", "-C") || force && c.has("-m", "--move", "-c", "--copy"):
		if len(c.Operands) == 1 {
			return c.repointed(c.Operands[0], "HEAD")
		}
		return c.repointed(c.Operands[1], c.Operands[0])
	case force:
		return c.repointed(c.Operands[0], c.operand(1))
	}
	return nil, errKeepsAll
}

func (c gitCall) updateRef() ([]git.Item, error) {
	if !c.has("-d") || !strings.HasPrefix(c.operand(0), "refs/heads/") {
		return nil, errKeepsAll
	}
	return c.stranded(c.operand(0))
}

// repointed returns the commits that are left behind when a branch is made to point at a revision.
func (c gitCall) repointed(branch, revision string) ([]git.Item, error) {
	if !c.repo.HasRef("refs/heads/" + branch) {
		return nil, errKeepsAll
	}
	return c.stranded("refs/heads/"+branch, revision)
}

// stranded returns the commits that only a ref holds, and none of the kept revisions.
func (c gitCall) stranded(ref string, kept ...string) ([]git.Item, error) {
	count, err := c.repo.Stranded(ref, append([]string{ref}, c.droppedRefs...), slices.Concat(kept, c.past.kept)...)
	if count == 0 {
		return nil, err
	}
	return []git.Item{{Path: c.repo.Root, Root: c.repo.Root, State: git.Commits, Count: count}}, err
}

func (c gitCall) stash() ([]git.Item, error) {
	switch {
	case len(c.Operands) == 0 || c.Operands[0] == "save" || slices.Equal(c.Operands, []string{"push"}):
		return someOf(c.repo.Overlooked())
	case c.operand(0) != "drop" && c.operand(0) != "clear":
		return nil, errKeepsAll
	case len(c.Operands) > 1 || c.repo.HasRef("refs/stash"):
		return nil, errUnknown
	}
	return nil, nil
}
