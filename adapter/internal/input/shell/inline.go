package shell

import (
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/inline"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// runInline states code for an interpreter or a database, and what its literals plainly do.
func (a *analyzer) runInline(in *invocation, language, text string) {
	if isAllHoles(text) {
		kind := facts.GapUnseenCode
		if inline.IsQuery(language) { // loading a dump is not running code
			kind = facts.GapScript
		}
		a.gap(in.context, kind, strings.TrimSpace(text), a.producers(text))
		return
	}
	if hasHoles(text) {
		a.gap(in.context, facts.GapUnknownWord, text, a.producers(text))
	}
	if a.addCode(in.context, language, text); !a.spend(4 * len(text)) {
		return
	}
	process := inline.Process{
		Unknown: a.unknown("$…", nil), Home: a.value(in.context, "HOME"), Wildcard: globMark, IsKnown: isExact,
		OneOf: func(values []string) string { return a.oneOf("$…", values) },
	}
	if in.RestRole == programs.Params {
		process.Args = in.Rest
	}
	var lines []string
	if process.File = process.Unknown; in.holds(text) {
		lines, process.File = strings.Split(text, "\n"), in.script.File
	}
	for _, effect := range inline.Scan(language, text, process) {
		switch {
		case a.err != nil:
			return
		case effect.Kind == inline.Import:
			a.noteImport(in, language, effect.Words[0])
		case lines == nil || effect.Line == 0:
			a.applyEffect(in, language, effect)
		default:
			a.applyEffect(a.lineOfCode(in, effect.Line, lines[effect.Line-1]), language, effect)
		}
	}
}

// lineOfCode states a line of a file as a command of its interpreter, for what the line does to belong to.
func (a *analyzer) lineOfCode(in *invocation, number int, text string) *invocation {
	line := &invocation{context: in.context, Call: programs.Parse("", nil), name: in.name, argv: []string{in.name}}
	line.line, line.site.text = in.script.Line+number-1, clip(strings.TrimSpace(text), maxSourceBytes)
	line.owner = a.record(line)
	return line
}

func (a *analyzer) applyEffect(in *invocation, language string, effect inline.Effect) {
	switch first := effect.Words[0]; effect.Kind {
	case inline.Shell:
		// A program in a file hands its commands from function to function, which is no attempt to hide them.
		if h, _ := a.onlyHole(strings.Fields(first + " .")[0]); in.script != nil && h.source != "" && h.options == nil {
			a.gap(in.context, facts.GapScript, "a command that the code puts together", nil)
		} else {
			a.subshell(func() { a.runScript(a.inner(in), Bash, first) })
		}
	case inline.Program:
		a.subshell(func() {
			a.eachChoice(effect.Words, func(argv []string) { a.run(a.inner(in), in.site, append(argv, "")[:max(1, len(argv))]) })
		})
	case inline.Eval:
		a.nested(func() { a.runInline(in, language, first) })
	case inline.Query:
		a.addCode(in.context, "sql", first)
	case inline.GraphQL:
		a.addCode(in.context, graphQL, first)
	case inline.Include:
		a.nested(func() { a.runFile(in, language, first) })
	case inline.TooLong:
		a.gap(in.context, facts.GapLimit, first, nil)
	case inline.Unseen:
		a.gap(in.context, facts.GapUnseenCode, first, a.input(in.context).from)
	default:
		for _, chosen := range a.choices([]string{first}) {
			a.useTarget(in, chosen[0], effect)
		}
	}
}

// useTarget states the URL or the file that code names.
func (a *analyzer) useTarget(in *invocation, target string, effect inline.Effect) {
	switch {
	case effect.Method != "":
		url := address.Parse(a.render(target), "http")
		url.Method = effect.Method
		a.addURL(url, in.owner)
	case effect.Kind == inline.Fetch:
		a.fetch(in, target)
	default:
		name, _ := a.resolver.ExpandHome(target)
		a.touchAs(in, name, facts.File{Access: string(effect.Kind), Recursive: effect.Recursive, Overwrites: effect.Overwrites})
	}
}

// noteImport states a gap for a module of the project's own. It is not read, since most of what it defines is never called.
func (a *analyzer) noteImport(in *invocation, language, name string) {
	beside := name
	if in.script != nil && in.script.name != "" {
		beside = path.Join(path.Dir(in.script.name), name)
	}
	if strings.HasPrefix(name, ".") || language == "python" && (a.exists(in.context, beside+".py") || a.exists(in.context, beside+"/__init__.py")) {
		a.gap(in.context, facts.GapScript, "the module "+name, nil)
	}
}

// runConsole reads the code given to a framework's console through an interpreter, as in php artisan tinker.
func (a *analyzer) runConsole(in *invocation) {
	scripts := in.Values(programs.Script)
	if len(scripts) != 1 || !slices.Contains([]string{"artisan", "manage.py", "rails"}, path.Base(scripts[0])) {
		return
	}
	console := *in
	if console.Call = programs.Parse(path.Base(scripts[0]), in.Rest); console.Language != "" {
		a.runCodeOf(&console)
	}
}
