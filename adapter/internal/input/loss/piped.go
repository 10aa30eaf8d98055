package loss

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

// This file has the pipelines that discard work without a git command that is made for it.

// feedsDelete reports whether rm is given all the untracked paths that git prints. A filter that
// picks other lines than those marked ?? may leave any of them.
func (c gitCall) feedsDelete() bool {
	passesAll := func(program string) bool {
		return slices.Contains([]string{"git", "xargs", "cut", "sort", "awk", "sed"}, program) ||
			program == "grep" && slices.ContainsFunc(c.facts.Commands, func(grep facts.Command) bool {
				return grep.Program == "grep" && len(grep.Operands) == 1 && strings.Trim(grep.Operands[0], `^\? `) == "" && onlyFlags(grep, "-E", "-F")
			})
	}
	return slices.ContainsFunc(c.facts.Gaps, func(gap facts.Gap) bool {
		return gap.Command >= 0 && c.facts.Commands[gap.Command].Program == "rm" && slices.Contains(gap.From, "git") &&
			!slices.ContainsFunc(gap.From, func(program string) bool { return !passesAll(program) })
	})
}

// listFiles reads `git ls-files --others | xargs rm`, or the same with status, as the `git clean` that it is.
func (c gitCall) listFiles() ([]git.Item, error) {
	flags := []string{"-d"}
	switch {
	case c.Subcommand == "status" && c.has("-s", "--short", "--porcelain"):
	case !c.has("-o", "--others"):
		return nil, errKeepsAll
	case c.has("-i", "--ignored"):
		flags = append(flags, "-X")
	case !c.has("--exclude-standard"):
		flags = append(flags, "-x")
	}
	c.Flags, c.Args, c.Options = flags, nil, nil
	return c.clean()
}

// apply reads `git diff | git apply --reverse` as the `git restore` that it is.
func (c gitCall) apply() ([]git.Item, error) {
	diff := slices.IndexFunc(c.facts.Commands, func(diff facts.Command) bool {
		return diff.Program == "git" && diff.Subcommand == "diff" && diff.Stdout.To == facts.ToPipe
	})
	if diff < 0 || !c.has("-R", "--reverse") || c.has("--check", "--cached") || !slices.Equal(c.Stdin.From, []string{"git"}) {
		return nil, errKeepsAll
	}
	pathspecs := slices.DeleteFunc(slices.Clone(c.facts.Commands[diff].Operands), func(word string) bool { return word == "HEAD" })
	if len(pathspecs) == 0 {
		pathspecs = []string{":/"}
	}
	return c.restored(pathspecs, "", git.Changed)
}
