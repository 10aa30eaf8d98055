package input

import (
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/packages"
	"github.com/regohook/regohook/adapter/internal/input/secrets"
	"github.com/regohook/regohook/adapter/internal/input/targets"
)

// addSurroundings states what a call's own words do not: where it is aimed, what it would install,
// and which credentials it would let out.
func (b *builder) addSurroundings(event object) {
	name := event.text("tool_name")
	if name != "Read" && name != "Grep" && len(b.facts.Commands) == 0 {
		return
	}
	in, call := event.object("tool_input"), b.call()
	switch {
	case name == "Read":
		secrets.AddTool(call, b.repositories, secrets.Tool{FirstLine: in.number("offset"), Lines: in.number("limit")})
	case name == "Grep" && in.text("output_mode") == "content":
		secrets.AddTool(call, b.repositories, secrets.Tool{Search: grepSearch(in)})
	default:
		commands := call.Commands(b.programs)
		targets.Add(commands, b.repositories)
		packages.Add(&b.facts, commands)
		secrets.AddCommands(call, commands, b.repositories)
	}
}

// call returns what the steps after the shell analysis need to know.
func (b *builder) call() *ambient.Call {
	return &ambient.Call{Facts: &b.facts, Text: strings.Join(b.commandLines, "\n"), Resolver: b.resolver, Disk: b.disk, Variables: b.env.Variables}
}

// grepSearch reads the Grep tool's input. The tool searches hidden files, but not ignored ones.
func grepSearch(in object) *secrets.Search {
	around := max(in.number("-C"), in.number("context"))
	search := &secrets.Search{
		Patterns: []string{in.text("pattern")}, IgnoreCase: string(in["-i"]) == "true", HeedsIgnore: true,
		Before: max(around, in.number("-B")), After: max(around, in.number("-A")), Globs: strings.Fields(in.text("glob")),
	}
	if kind := in.text("type"); kind != "" {
		search.Globs = append(search.Globs, "*."+kind)
	}
	return search
}
