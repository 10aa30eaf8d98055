package audit

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// input returns a policy's input as it is logged.
func (o *omitter) input(whole input.Input) input.Input {
	kept := input.Input{Payload: hook.Payload{Fields: o.members(whole.Payload.Fields)}, Facts: whole.Facts}
	if o.detail == config.DetailMetadata {
		kept.Facts, o.omitted = onlyWho(whole.Facts), true
		return kept
	}
	if o.detail != config.DetailFull {
		whole.Facts.Agent.ToolInput = sizesOf(whole.Facts.Agent.ToolInput)
		kept.Facts = whole.Facts
	}
	if slices.ContainsFunc(whole.Facts.Commands, func(c facts.Command) bool { return c.Origin.File != "" }) ||
		slices.ContainsFunc(whole.Facts.Code, func(c facts.Code) bool { return c.Origin.File != "" }) {
		kept.Facts, o.omitted = o.withoutScripts(whole.Facts), true
	}
	return kept
}

// sizesOf stands for another agent's own parameters, any of which may be a file's text. It is no
// omission, since the translated call is logged.
func sizesOf(parameters map[string]string) map[string]string {
	sizes := map[string]string{}
	for name, text := range parameters {
		sizes[name] = new(omitter).text(text)
	}
	return sizes
}

// onlyWho keeps the facts that say who made a call and where, and none that say what it does.
func onlyWho(whole facts.Facts) facts.Facts {
	kept := facts.New()
	kept.User, kept.UID, kept.Groups, kept.Labels = whole.User, whole.UID, whole.Groups, whole.Labels
	kept.Host, kept.OS, kept.MCP, kept.Agent.Name = whole.Host, whole.OS, whole.MCP, whole.Agent.Name
	kept.AddGap(facts.Gap{Kind: facts.GapUnsupported, Detail: "the log keeps only metadata", Command: facts.NoCommand})
	facts.Fill(&kept)
	return kept
}

// withoutScripts takes out the text of what was read from a file. What it does stays: which program
// runs at which line, its effects, and the files and hosts that it reaches.
func (o *omitter) withoutScripts(whole facts.Facts) facts.Facts {
	inScript := func(command int) bool {
		return command >= 0 && command < len(whole.Commands) && whole.Commands[command].Origin.File != ""
	}
	kept := whole
	kept.Commands, kept.Code = slices.Clone(whole.Commands), slices.Clone(whole.Code)
	kept.URLs, kept.Gaps = slices.Clone(whole.URLs), slices.Clone(whole.Gaps)
	for i, c := range kept.Commands {
		if inScript(i) {
			kept.Commands[i] = facts.Command{
				Program: c.Program, Effects: c.Effects, Origin: c.Origin, Target: c.Target, Wrappers: c.Wrappers,
				Cwd: c.Cwd, Remote: c.Remote, Stdin: c.Stdin, Text: o.text(c.Text),
			}
			if len(c.Args) > 0 {
				kept.Commands[i].Args = []string{o.text(strings.Join(c.Args, " "))}
			}
		}
	}
	for i, code := range kept.Code {
		if code.Origin.File != "" || inScript(code.Command) {
			kept.Code[i].Text = o.text(code.Text)
		}
	}
	// Code from a file has its facts under the typed command that runs it.
	fromScript := func(command int) bool {
		return inScript(command) || slices.ContainsFunc(whole.Code, func(c facts.Code) bool { return c.Command == command && c.Origin.File != "" })
	}
	for i, url := range kept.URLs {
		if fromScript(url.Command) {
			kept.URLs[i].URL, kept.URLs[i].Path = url.Scheme+"://"+url.Host, ""
		}
	}
	for i, gap := range kept.Gaps {
		if fromScript(gap.Command) {
			kept.Gaps[i].Detail = o.text(gap.Detail)
		}
	}
	// Any word that is given to an unknown program may be stated as a path.
	kept.Files = slices.DeleteFunc(slices.Clone(whole.Files), func(f facts.File) bool { return f.Access == facts.UnknownAccess && inScript(f.Command) })
	facts.Fill(&kept)
	return kept
}
