package loss

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

// This file has the git commands that change files in the work tree.

func (c gitCall) reset() ([]git.Item, error) {
	if !c.has("--hard", "--merge") {
		return nil, errKeepsAll
	}
	ref, revision := "HEAD", c.past.revision(c.operand(0))
	if branch := cmp.Or(c.past.branch, c.repo.Branch()); branch != "" {
		ref = "refs/heads/" + branch
	}
	commits, err := c.stranded(ref, revision)
	items, filesErr := c.restored([]string{":/"}, revision, git.Changed, git.Staged)
	return append(items, commits...), cmp.Or(err, filesErr)
}

func (c gitCall) checkout() ([]git.Item, error) {
	revisions, pathspecs := c.Operands, []string(nil)
	if dashes := slices.Index(c.Args, "--"); dashes >= 0 {
		pathspecs = c.Args[dashes+1:]
		revisions = revisions[:max(0, len(revisions)-len(pathspecs))]
	} else if len(revisions) > 0 && !c.has("-b", "-B", "--orphan", "--detach", "-t", "--track") {
		if first := revisions[0]; first == "-" || c.repo.Knows(first) || c.repo.HasRef("refs/remotes/origin/"+first) {
			revisions, pathspecs = revisions[:1], revisions[1:]
		} else {
			revisions, pathspecs = nil, revisions
		}
	}
	switch {
	case len(pathspecs) == 0:
		return c.switchTo()
	case c.has("--ours", "--theirs"): // both sides of a conflict are committed
		return nil, errKeepsAll
	case len(revisions) == 0:
		return c.restored(pathspecs, "", git.Changed)
	}
	return c.restored(pathspecs, revisions[0], git.Changed, git.Staged)
}

func (c gitCall) switchTo() (items []git.Item, err error) {
	if !c.repo.Knows(c.operand(0)) {
		err = errUnknown
	}
	if c.has("-p", "--patch", "-f", "--force", "--discard-changes") {
		items, err = c.restored([]string{":/"}, c.operand(0), git.Changed, git.Staged)
	} else if len(c.Operands) > 0 {
		items = c.repo.IgnoredInTheWay(c.operand(0), false)
	}
	if c.repo.Branch() == "" { // a detached HEAD is all that holds its commits
		commits, _ := c.stranded("HEAD", slices.DeleteFunc([]string{c.operand(0)}, func(name string) bool { return !c.repo.Knows(name) })...)
		items = append(items, commits...)
	}
	branch := c.option("-B", "--force-create")
	if own := c.Args[slices.Index(c.Args, c.Subcommand)+1:]; c.Subcommand == "switch" && slices.Contains(own, "-C") {
		branch = c.option("-C") // before the subcommand, it names a folder
	}
	if commits, commitsErr := c.repointed(branch, c.operand(0)); !errors.Is(commitsErr, errKeepsAll) {
		return append(items, commits...), cmp.Or(err, commitsErr)
	}
	return items, err
}

func (c gitCall) merge() ([]git.Item, error) {
	items := c.repo.IgnoredInTheWay(c.operand(0), true)
	// With staged changes a merge fails, and then puts the files back from a stash of its own.
	if overlooked := c.repo.Overlooked(); len(overlooked) > 0 {
		if staged, _ := c.repo.Status(c.repo.Root, git.Staged); len(staged) > 0 {
			items = append(items, overlooked...)
		}
	}
	return someOf(items)
}

func (c gitCall) restore() ([]git.Item, error) {
	source, staged := c.option("-s", "--source"), c.has("-S", "--staged")
	switch {
	case staged && !c.has("-W", "--worktree") || c.has("--ours", "--theirs"):
		return nil, errKeepsAll
	case staged:
		return c.restored(c.Operands, cmp.Or(source, "HEAD"), git.Changed, git.Staged)
	}
	return c.restored(c.Operands, source, git.Changed)
}

func (c gitCall) checkoutIndex() ([]git.Item, error) {
	switch {
	case !c.has("-f", "--force") || !onlyFlags(c.Command, "-f", "--force", "-a", "--all", "-u", "-q"):
		return nil, errKeepsAll
	case c.has("-a", "--all"):
		return c.restored([]string{"."}, "", git.Changed)
	}
	return c.restored(c.Operands, "", git.Changed)
}

func (c gitCall) remove() ([]git.Item, error) {
	if !c.has("-f", "--force") || c.has("--cached", "-n") {
		return nil, errKeepsAll
	}
	items, err := c.restored(c.Operands, "", git.Changed, git.Staged)
	if c.kindAt(c.repo.Root+"/.gitmodules") != facts.FoundNothing { // a submodule goes with all that is in it
		err = errUnknown
	}
	return items, err
}

func (c gitCall) submodule() ([]git.Item, error) {
	action := c.operand(0)
	if action != "deinit" && action != "update" || !c.has("-f", "--force") {
		return nil, errKeepsAll
	}
	pathspecs := c.Operands[1:]
	if len(pathspecs) == 0 {
		pathspecs = []string{":/"}
	}
	items, err := c.matching(pathspecs, c.repo.Tracks, git.Untracked)
	if c.kindAt(c.repo.Root+"/.gitmodules") != facts.FoundFile {
		err = errUnknown
	}
	return slices.DeleteFunc(items, func(item git.Item) bool {
		return item.Root == c.repo.Root || action == "update" && (item.State == git.Untracked || item.State == git.Ignored)
	}), err
}

// restored returns the items in some states that pathspecs match, and the files that git does not
// track but a revision would write over.
func (c gitCall) restored(pathspecs []string, revision string, states ...git.State) ([]git.Item, error) {
	if revision != "" {
		states = append(states, git.Untracked)
	}
	items, err := c.matching(pathspecs, c.repo.Tracks, states...)
	if revision != "" && !c.repo.Knows(revision) || c.has("--recurse-submodules") || c.repo.Config().IsOn("submodule.recurse") {
		err = errUnknown
	}
	return slices.DeleteFunc(items, func(item git.Item) bool {
		if item.Root == c.repo.Root && (item.State == git.Changed || item.State == git.Staged) {
			return false
		}
		held, holdsErr := c.repo.Holds(revision, item.Path)
		err = cmp.Or(err, holdsErr)
		return !held || item.Root != c.repo.Root
	}), err
}

func (c gitCall) clean() ([]git.Item, error) {
	if c.has("-n", "-i", "--interactive") {
		return nil, errKeepsAll
	}
	pathspecs, spared := c.Operands, slices.Concat(c.Options["-e"], c.Options["--exclude"])
	if len(pathspecs) == 0 {
		pathspecs = []string{"."}
	}
	items, err := c.matching(pathspecs, func(abs string) bool { return c.kindAt(abs) != facts.FoundNothing }, git.Untracked)
	if len(spared) > 0 && (c.has("-X") || strings.Contains(strings.Join(spared, ""), "!")) { // these patterns add to what goes
		return nil, errUnknown
	}
	forced := 0
	for _, arg := range c.Args {
		if strings.HasPrefix(arg, "--f") || strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--") {
			forced += strings.Count(arg, "f")
		}
	}
	return slices.DeleteFunc(items, func(item git.Item) bool {
		if item.Root != c.repo.Root {
			return forced < 2 // only a second -f removes a nested repository
		}
		return !c.cleans(item) || slices.ContainsFunc(spared, func(pattern string) bool { return c.repo.Matches(pattern, item.Path) })
	}), err
}

func (c gitCall) cleans(item git.Item) bool {
	isDir, parent := c.kindAt(item.Path) == facts.FoundDirectory, path.Dir(item.Path)
	switch {
	case c.has("-X"):
		return item.State == git.Ignored || isDir
	case item.State == git.Ignored && !c.has("-x"):
		return false
	}
	return c.has("-d") || len(c.Operands) > 0 || !isDir && (parent == c.dir || c.repo.Tracks(parent)) || item.Path == c.dir
}

func (c gitCall) worktree() ([]git.Item, error) {
	if len(c.Operands) != 2 || c.Operands[0] != "remove" || !c.has("-f", "--force") {
		return nil, errKeepsAll
	}
	root := c.resolver.File(facts.Read, c.resolver.System.Join(c.dir, c.Operands[1])).RealPath
	if tree := c.repositories.Find(root); tree == nil || tree.Root != root {
		return nil, errUnknown
	}
	return c.repositories.Unsaved(root)
}
