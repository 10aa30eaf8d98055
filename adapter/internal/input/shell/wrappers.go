package shell

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// inner returns the context of what an invocation runs.
func (a *analyzer) inner(in *invocation) context {
	c := in.context
	c.wrappers = append(slices.Clip(c.wrappers), in.name)
	if in.Traits.Has(programs.SameShell) {
		return c
	}
	c.scope++
	if in.Traits.Has(programs.CleanEnv | programs.Remote) {
		c.floor = c.scope
	}
	if in.Traits.Has(programs.Remote) {
		c.remote = true
		a.setCwd(a.unknown("$PWD", nil))
	}
	for _, assignment := range in.Values(programs.Env) {
		if name, value, ok := strings.Cut(assignment, "="); ok {
			a.set(c, name, value)
			a.export(c, name)
		}
	}
	return c
}

// runInner reads the commands and code that an invocation runs. It reports whether the
// invocation does nothing else that prints.
func (a *analyzer) runInner(in *invocation) bool {
	for _, setting := range in.Values(programs.Setting) {
		if line := programs.SettingCommand(setting); line != "" {
			if in.Subcommand != "" && strings.HasPrefix(setting, "alias."+in.Subcommand+"=") { // git adds what follows the alias
				line += " " + quoteAll(in.argv[slices.Index(in.argv, in.Subcommand)+1:])
			}
			a.runBeside(in, line)
		}
	}
	switch {
	case in.Traits.Has(programs.Finds):
		a.find(in)
		return true
	case in.Traits.Has(programs.Feeds):
		return a.feed(in)
	case in.RestRole == programs.Command && len(in.Rest) > 0:
		if len(in.OtherRest) > 0 {
			a.subshell(func() { a.runWrapped(a.inner(in), in, in.OtherRest) })
		}
		a.runWrapped(a.inner(in), in, in.Rest)
		return true
	case !in.Known && strings.HasPrefix(in.name, "git-"): // git-reset is git reset
		a.run(a.inner(in), in.site, slices.Concat([]string{"git", in.name[len("git-"):]}, in.argv[1:]))
	case !in.Known && (in.name == "" || strings.Contains(in.argv[0], "=")):
		a.runAfterUnknown(in)
	case !in.Known:
		a.runIfWrapped(in)
	}
	return a.runCodeOf(in)
}

// runWrapped runs the command that a wrapper was given.
func (a *analyzer) runWrapped(c context, in *invocation, argv []string) {
	a.run(c, in.site, slices.Concat([]string{programOfPackage(argv[0])}, argv[1:]))
}

// programOfPackage returns the program that a package runner means by name@version or @name/cli.
func programOfPackage(word string) string {
	name, _, versioned := strings.Cut(path.Base(word), "@")
	if scope, scoped := strings.CutPrefix(path.Dir(word), "@"); scoped && name == "cli" {
		return scope
	}
	if versioned && name != "" {
		return name
	}
	return word
}

// runAfterUnknown reads the rest of "$SUDO rm x", "=rm x" or "A-B=1 rm x" as a command too.
// $SUDO may be empty, zsh takes =rm for the path of rm, and some shells take A-B=1 for an assignment.
func (a *analyzer) runAfterUnknown(in *invocation) {
	argv := in.argv[1:]
	if name, ok := strings.CutPrefix(in.argv[0], "="); ok {
		a.gap(in.context, facts.GapHidden, "=name, which is a program's path in zsh", nil)
		if _, err := strconv.Atoi(name); err != nil && name != "" {
			argv = slices.Concat([]string{name}, argv)
		}
	}
	if len(argv) > 0 && a.Programs.Known(programName(argv[0])) {
		a.run(in.context, in.site, argv)
	}
}

// runIfWrapped allows that a program which the table lacks is a wrapper, if its arguments spell a
// command that destroys or publishes. Of files it takes a whole tree: "dvc rm x" is a subcommand.
func (a *analyzer) runIfWrapped(in *invocation) {
	const ownArguments = 8
	for start := 1; start < min(len(in.argv), ownArguments); start++ {
		name := programName(in.argv[start])
		if strings.HasPrefix(name, "-") || start == len(in.argv)-1 || !a.Programs.Known(name) || !a.spend(wordWork*len(in.argv)) {
			continue
		}
		call := a.Programs.Parse(name, in.argv[start+1:])
		effects := call.Effects(a.render)
		if slices.Contains(effects, "publish") ||
			slices.Contains(effects, "destroy") && (!slices.Contains(effects, "files") || call.Traits.Has(programs.Recursive)) {
			a.run(a.inner(in), in.site, in.argv[start:])
			return
		}
	}
}
