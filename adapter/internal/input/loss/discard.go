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

// gitCall is one git command in its repository.
type gitCall struct {
	facts.Command
	*look
	repo *git.Repository
	// dir is where it runs, with links resolved.
	dir string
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
	case "ls-files":
		return gitCall.listFiles
	case "stash":
		return gitCall.stash
	}
	return nil
}

func (l *look) stateDiscard(index int) {
	c := gitCall{Command: l.facts.Commands[index], look: l}
	discard := discardOf(c.Subcommand)
	if discard == nil || len(c.Unknown) > 0 || c.isRedirected() || c.has("--help", "-h", "--dry-run", "--pathspec-from-file") {
		return
	}
	c.dir = l.resolver.File(facts.Read, c.Cwd).RealPath
	if c.repo = l.repositories.Find(c.dir); c.repo == nil || l.kindAt(c.dir) == facts.FoundNothing || !c.repo.Knows("HEAD") {
		return
	}
	items, err := discard(c)
	if errors.Is(err, errKeepsAll) {
		return
	}
	unsaved, all := l.describe(items)
	l.facts.Discards = append(l.facts.Discards, facts.Discard{
		Command: index, Unsaved: unsaved, Complete: all && err == nil && c.isSettled(index),
	})
}

// isSettled reports whether the repository will still be as it is now when the command runs.
func (c gitCall) isSettled(index int) bool {
	if c.Subcommand != "branch" || index <= c.firstChange {
		return index <= c.firstChange
	}
	// Which commits a branch alone holds does not depend on the work tree, and a pull only adds to the others.
	deleted := func(name string) bool { return slices.Contains(c.Operands, name) }
	return !slices.ContainsFunc(c.facts.Files, func(file facts.File) bool { return file.Access == facts.Write && file.Command < index }) &&
		!slices.ContainsFunc(c.facts.Commands[:index], func(earlier facts.Command) bool {
			leaves := earlier.Program == "git" && slices.Contains([]string{"checkout", "switch", "pull"}, earlier.Subcommand) &&
				onlyFlags(earlier, "-q", "--quiet", "--ff-only") && !slices.ContainsFunc(earlier.Operands, deleted)
			leaves = leaves || earlier.Program == "git" && earlier.Subcommand == "worktree" && slices.Contains(earlier.Operands, "remove")
			return !leaves && !addsNoWork(earlier)
		})
}

// gitAddsNoWork is addsNoWork for git.
func gitAddsNoWork(command facts.Command) bool {
	switch command.Subcommand {
	case "status", "log", "diff", "show", "rev-parse", "ls-files", "merge-base", "clean":
		return true
	case "fetch":
		return onlyFlags(command, "-q", "--quiet", "--all", "--tags") && !strings.Contains(strings.Join(command.Operands, ""), ":")
	case "branch": // deleted branches are kept track of
		return len(command.Operands) == 0 || onlyFlags(command, "-d", "-D", "--merged", "--contains", "--list") && len(command.Flags) > 0
	case "stash", "worktree":
		return slices.Equal(command.Operands, []string{"list"})
	case "reset":
		return slices.Contains(command.Flags, "--hard") && (len(command.Operands) == 0 || command.Operands[0] == "HEAD")
	case "checkout", "restore":
		return onlyFlags(command) && slices.Equal(command.Operands, []string{"."})
	}
	return false
}

func onlyFlags(command facts.Command, allowed ...string) bool {
	return !slices.ContainsFunc(command.Flags, func(flag string) bool { return flag != "--" && !slices.Contains(allowed, flag) })
}

// isRedirected reports whether git is told to use another repository, config or way to read paths
// than those that its folder gives, or whether that folder is not known.
func (c gitCall) isRedirected() bool {
	redirects := func(name string) bool {
		return slices.Contains([]string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_NAMESPACE"}, name) ||
			strings.HasPrefix(name, "GIT_") && strings.HasSuffix(name, "_PATHSPECS")
	}
	for name := range c.variables {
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

func (c gitCall) has(flags ...string) bool {
	return slices.ContainsFunc(flags, func(flag string) bool { return slices.Contains(c.Flags, flag) })
}

// option returns the value of one of some flags, or "".
func (c gitCall) option(flags ...string) string {
	for _, flag := range flags {
		if values := c.Options[flag]; len(values) > 0 {
			return values[len(values)-1]
		}
	}
	return ""
}

// operand returns an operand, or HEAD if there are not so many.
func (c gitCall) operand(i int) string {
	if i < len(c.Operands) {
		return c.Operands[i]
	}
	return "HEAD"
}
