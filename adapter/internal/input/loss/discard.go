package loss

import (
	"errors"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

// errKeepsAll marks a form of a git command that throws nothing away.
var errKeepsAll = errors.New("the command discards nothing")

// someOf is the answer for a command that discards nothing, but for any items that were found.
func someOf(items []git.Item) ([]git.Item, error) {
	if len(items) == 0 {
		return nil, errKeepsAll
	}
	return items, errUnknown
}

// gitCall is one git command in its repository.
type gitCall struct {
	words
	*look
	repo *git.Repository
	// dir is where it runs, with links resolved.
	dir string
	// past is what the call's earlier commands have done to the repository.
	past past
}

func discardOf(subcommand string) func(gitCall) ([]git.Item, error) {
	switch subcommand {
	case "checkout":
		return gitCall.checkout
	case "switch":
		return gitCall.switchTo
	case "restore":
		return gitCall.restore
	case "reset":
		return gitCall.reset
	case "clean":
		return gitCall.clean
	case "rm":
		return gitCall.remove
	case "submodule":
		return gitCall.submodule
	case "worktree":
		return gitCall.worktree
	case "branch":
		return gitCall.branch
	case "update-ref":
		return gitCall.updateRef
	case "checkout-index":
		return gitCall.checkoutIndex
	case "ls-files", "status":
		return gitCall.listFiles
	case "merge":
		return gitCall.merge
	case "apply":
		return gitCall.apply
	case "stash":
		return gitCall.stash
	}
	return nil
}

func (l *look) stateDiscard(index int) {
	c := gitCall{words: words{l.facts.Commands[index]}, look: l}
	discard := discardOf(c.Subcommand)
	if isListing := c.Subcommand == "ls-files" || c.Subcommand == "status"; isListing && !c.feedsDelete() {
		return
	}
	if discard == nil || len(c.Unknown) > 0 || c.isRedirected() || c.has("--help", "-h", "--dry-run", "--pathspec-from-file") {
		return
	}
	c.dir = l.resolver.File(facts.Read, c.Cwd).RealPath
	if c.repo = l.repositories.Find(c.dir); c.repo == nil || l.kindAt(c.dir) == facts.FoundNothing || !c.repo.Knows("HEAD") {
		return
	}
	var isSettled bool
	c.past, isSettled = c.replay(index)
	items, err := discard(c)
	if errors.Is(err, errKeepsAll) {
		return
	}
	unsaved, all := l.describe(items)
	l.facts.Discards = append(l.facts.Discards, facts.Discard{
		Command: index, Unsaved: unsaved, Complete: all && err == nil && isSettled,
	})
}

// isRedirected reports whether git is told to use another repository, config or way to read paths
// than those that its folder gives, or whether that folder is not known.
func (c gitCall) isRedirected() bool {
	redirects := func(name string) bool {
		return slices.Contains([]string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_NAMESPACE"}, name) ||
			strings.HasPrefix(name, "GIT_") && strings.HasSuffix(name, "_PATHSPECS")
	}
	for name := range c.call.Variables {
		if redirects(name) {
			return true
		}
	}
	for name := range c.Env {
		if redirects(name) || strings.HasPrefix(name, "GIT_CONFIG") || name == "HOME" || name == "XDG_CONFIG_HOME" {
			return true
		}
	}
	for args := c.Args; len(args) > 0 && args[0] != c.Subcommand; args = args[1:] {
		if args[0] == "-C" && len(args) > 1 {
			args = args[1:]
		} else if args[0] != "--no-pager" && args[0] != "-P" {
			return true
		}
	}
	return strings.ContainsAny(c.Cwd, "$`*?") || slices.Contains(c.Wrappers, "git")
}

// operand returns an operand, or HEAD if there are not so many.
func (c gitCall) operand(i int) string {
	if i < len(c.Operands) {
		return c.Operands[i]
	}
	return "HEAD"
}
