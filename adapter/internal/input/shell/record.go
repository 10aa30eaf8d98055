package shell

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// maxEnv bounds the variables that are listed with each command.
const maxEnv = 64

// isNew reports whether a fact has not been stated before.
func (a *analyzer) isNew(key string) bool {
	if _, stated := a.recorded[key]; stated || !a.takeRoom(key) {
		return false
	}
	a.recorded[key] = 0
	return true
}

// record states a command, with a gap for what is unknown in it, and returns its index.
func (a *analyzer) record(in *invocation) int {
	if a.skipsCommand(in) {
		return in.owner
	}
	stdin := a.input(in.context)
	command := facts.Command{
		Program: a.render(in.name), Args: a.renderAll(in.argv[1:]), Subcommand: a.render(in.Subcommand),
		Flags: a.renderAll(in.Flags), Options: map[string][]string{}, Operands: a.renderAll(in.Operands),
		Env: a.environment(in.context), Cwd: a.absolute(a.cwd()), Wrappers: a.renderAll(in.wrappers),
		Remote: in.remote, Background: in.background, Endless: in.endless,
		Stdin:   facts.Stdin{Source: stdin.source, From: a.renderAll(stdin.from)},
		Unknown: []string{}, Text: a.render(in.site.text), Origin: in.origin(), Effects: a.effects(in), Secrets: a.secrets(in),
		Stdout: facts.Stdout{To: cmp.Or(in.output, facts.ToAgent)},
	}
	if stdin.source == "" {
		command.Stdin.Source = "none"
	}
	for _, flag := range in.Flags {
		if values := in.Options[flag]; values != nil {
			command.Options[a.render(flag)] = a.renderAll(values)
		}
	}
	for i, arg := range in.argv[1:] {
		if hasHoles(arg) {
			command.Unknown = append(command.Unknown, command.Args[i])
		}
	}
	c := in.context
	c.owner = a.addCommand(command, in.site.offset)
	if word := in.argv[0]; in.name == "" {
		a.gap(c, facts.GapUnknownProgram, word, a.producers(word))
	}
	for i, word := range in.argv {
		if hasHoles(word) && (i > 0 || in.name != "") {
			a.gap(c, facts.GapUnknownWord, word, a.producers(word))
		}
	}
	return c.owner
}

func (a *analyzer) addCommand(command facts.Command, offset uint) int {
	key := fmt.Sprint("command", offset, command.Origin, command.Text, command.Program, len(command.Args), strings.Join(command.Args, "\x00"),
		command.Cwd, command.Env, command.Wrappers, command.Stdin, command.Stdout, command.Background, command.Endless)
	if len(a.out.Commands) == maxCommands {
		a.refuse("the call has more than %d commands", maxCommands)
	}
	if !a.isNew(key) {
		return a.recorded[key]
	}
	a.recorded[key] = len(a.out.Commands)
	a.out.Commands = append(a.out.Commands, command)
	if command.Program != "" && a.spend(len(a.out.Programs)/16) && !slices.Contains(a.out.Programs, command.Program) {
		a.out.Programs = append(a.out.Programs, command.Program)
	}
	return a.recorded[key]
}

// environment returns the variables that the call has put in a command's environment.
func (a *analyzer) environment(c context) map[string]string {
	env, names := map[string]string{}, a.exportedNames
	if len(names) > maxEnv {
		c.owner, names = facts.NoCommand, names[len(names)-maxEnv:]
		a.gap(c, facts.GapLimit, fmt.Sprintf("only the last %d environment variables are listed", maxEnv), nil)
	}
	for _, name := range names {
		if v, ok := a.visible(c, name); ok && v.exported && len(v.values) > 0 {
			env[a.render(name)] = a.render(v.values[0])
		}
	}
	return env
}

func (a *analyzer) gap(c context, kind, detail string, from []string) {
	if a.skipsGap(kind, from) {
		return
	}
	kind, detail = c.gapKind(kind), clip(a.render(clip(detail, maxSourceBytes+1)), maxSourceBytes)
	if a.isNew(fmt.Sprint("gap", kind, detail, from, c.owner)) {
		a.out.AddGap(facts.Gap{Kind: kind, Detail: detail, From: a.renderAll(from), Command: c.owner})
	}
}

func (a *analyzer) addFile(file facts.File, command int) {
	if len(a.out.Files) == maxFiles {
		a.refuse("the call names more than %d files", maxFiles)
	}
	if file.Command = command; !a.skipsFile(file) && a.isNew(fmt.Sprint("file", file)) {
		a.out.Files = append(a.out.Files, file)
	}
}

func (a *analyzer) addURL(url facts.URL, command int) {
	if url.Command = command; a.isNew(fmt.Sprint("url", url)) {
		a.out.URLs = append(a.out.URLs, url)
	}
}

func (a *analyzer) addCode(c context, language, text string) {
	code := facts.Code{Language: language, Text: a.render(a.statedPart(c, language, text)), Command: c.owner, Origin: c.origin()}
	if a.isNew(fmt.Sprint("code", code)) {
		a.out.Code = append(a.out.Code, code)
	}
}
