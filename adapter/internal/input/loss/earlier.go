package loss

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// The disk is looked at before the call runs. This file tells whether what was seen still holds
// when a later command of the call gets its turn.

// maxReplayed bounds the earlier commands that are followed for one git command.
const maxReplayed = 32

// firstChange returns the index of the first command that may leave more to lose than there is now.
func firstChange(call *facts.Facts) int {
	first := 0
	for first < len(call.Commands) && (addsNoWork(call.Commands[first]) || onlyWraps(call, first)) {
		first++
	}
	for _, file := range call.Files {
		if mayAddWork(file) {
			first = min(first, file.Command)
		}
	}
	return first
}

// mayAddWork is true of a write, and of a delete that may take .git or .gitignore: without those,
// files that were safe no longer are.
func mayAddWork(file facts.File) bool {
	return file.Access == facts.Write || file.Access == facts.Delete && (file.Glob || file.Unknown || strings.Contains(file.Path, "/.git"))
}

// onlyWraps is true of a shell or the like, when all that it runs is stated after it.
func onlyWraps(call *facts.Facts, index int) bool {
	program := call.Commands[index].Program
	return slices.Contains([]string{"bash", "sh", "zsh", "env", "command", "time", "timeout"}, program) &&
		index+1 < len(call.Commands) && slices.Contains(call.Commands[index+1].Wrappers, program) &&
		!slices.ContainsFunc(call.Gaps, func(gap facts.Gap) bool { return gap.Command == index })
}

// addsNoWork is true of a command after which no more can be lost than before it, its redirections aside.
func addsNoWork(command facts.Command) bool {
	switch command.Program {
	case "git":
		return gitAddsNoWork(command)
	case "cd", "pushd", "popd", "set", "echo", "printf", "true", "test", "[", "rm":
		return true
	}
	return slices.Contains(command.Effects, "read")
}

func gitAddsNoWork(command facts.Command) bool {
	switch command.Subcommand {
	case "status", "log", "diff", "show", "rev-parse", "ls-files", "merge-base", "clean":
		return true
	case "fetch":
		return onlyFlags(command, "-q", "--quiet", "--all", "--tags") && !strings.Contains(strings.Join(command.Operands, ""), ":")
	case "branch": // look.droppedRefs has those that are deleted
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

// past is what some git commands would make of a repository.
type past struct {
	// branch is the one that they switch to, or "".
	branch string
	// kept are the revisions that they put on another ref, by a new branch or tag, a merge or a push.
	kept []string
}

// replay follows the commands before the one at index. It reports false if any of them could change
// what that one discards in a way that past does not tell.
func (c gitCall) replay(index int) (p past, isSettled bool) {
	if index <= c.firstChange {
		return past{}, true
	}
	// Deleting files has no bearing on which commits a branch holds.
	if index-c.firstChange > maxReplayed || slices.ContainsFunc(c.facts.Files, func(file facts.File) bool {
		return file.Command < index && mayAddWork(file) && (c.Subcommand != "branch" || file.Access == facts.Write)
	}) {
		return past{}, false
	}
	_, succeeded := c.call.InOrder()
	for _, command := range c.facts.Commands[max(0, c.firstChange):index] {
		earlier := gitCall{words: words{command}, look: c.look}
		isHere := command.Program == "git" && command.Cwd == c.Cwd && !command.Remote && len(command.Unknown) == 0 && !earlier.isRedirected()
		isSure := isHere && succeeded && command.Origin.File == ""
		switch {
		case addsNoWork(command), isSure && c.follow(earlier, &p):
		case c.isUnaffectedBy(earlier):
			p.kept = nil // it may leave the branch that holds them
		default:
			return past{}, false
		}
	}
	return p, true
}

// follow adds a git command that has succeeded to p. It reports false for one that it does not understand.
func (c gitCall) follow(earlier gitCall, p *past) bool {
	names := earlier.Operands
	isBranch := func(i int) bool { return len(names) == i+1 && c.repo.HasRef("refs/heads/"+names[i]) }
	only := func(flags ...string) bool { return onlyFlags(earlier.Command, append(flags, "-q", "--quiet")...) }
	switch earlier.Subcommand {
	case "branch", "tag":
		if only() && len(names) == 1 {
			p.kept = append(p.kept, p.revision("HEAD"))
			return true
		}
	case "stash":
		// Not before clean, since a stash can take .gitignore back, nor before what reaches into other checkouts.
		return slices.Contains([]string{"reset", "checkout", "switch", "restore", "branch"}, c.Subcommand) && only("-u", "--include-untracked", "-m", "--message") &&
			(len(names) == 0 || names[0] == "save" || slices.Equal(names, []string{"push"}))
	case "checkout", "switch":
		if (c.Subcommand == "reset" || c.Subcommand == "branch") && only() && isBranch(0) && !slices.Contains(earlier.Args, "--") {
			*p = past{branch: names[0]} // the branch that a merge went into can now be deleted
			return !slices.Contains(c.Operands, names[0]) || c.Subcommand == "reset"
		}
	case "merge":
		if c.Subcommand == "branch" && only("--no-ff", "--ff-only", "--no-edit", "-m") && isBranch(0) && (p.branch != "" || c.repo.Branch() != "") {
			p.kept = append(p.kept, "refs/heads/"+names[0])
			return true
		}
	case "push":
		if only("-u", "--set-upstream") && isBranch(1) {
			p.kept = append(p.kept, "refs/heads/"+names[1])
			return true
		}
	}
	return false
}

// isUnaffectedBy is true when c deletes branches, and an earlier command leaves their commits as they are, whether it runs or not.
func (c gitCall) isUnaffectedBy(earlier gitCall) bool {
	if c.Subcommand != "branch" || earlier.Program != "git" {
		return false
	}
	switch earlier.Subcommand {
	case "checkout", "switch", "pull":
		return onlyFlags(earlier.Command, "-q", "--quiet", "--ff-only") &&
			!slices.ContainsFunc(earlier.Operands, func(name string) bool { return slices.Contains(c.Operands, name) })
	case "worktree":
		return earlier.operand(0) == "remove" || earlier.operand(0) == "prune"
	}
	return false
}

// revision spells a revision so that it means now what it would mean after p.
func (p past) revision(name string) string {
	end := strings.IndexAny(name+"~", "~^")
	switch start, steps := name[:end], name[end:]; {
	case p.branch == "":
	case start == "HEAD" || start == "@":
		return "refs/heads/" + p.branch + steps
	case strings.HasPrefix(start, "@{"):
		return p.branch + name
	}
	return name
}
