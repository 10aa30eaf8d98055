package shell

import (
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// runOwnFile follows the file that a command word leads to: ./name, or the Makefile of make.
func (a *analyzer) runOwnFile(in *invocation) {
	a.runTasks(in)
	a.runConsole(in)
	name := a.ownFile(in)
	if name == "" {
		return
	}
	script := *in
	script.Call = &programs.Call{RestRole: programs.Params, Rest: in.argv[1:]}
	a.runFile(&script, "", name)
}

// ownFile returns the script that an invocation is, or "" for an installed program.
func (a *analyzer) ownFile(in *invocation) string {
	name := in.argv[0]
	if _, written := a.content(in.context, name); strings.ContainsAny(name, `/\`) || hasHoles(name) {
		if !written && (in.name == "" || a.isInstalledProgram(in)) {
			return ""
		}
		return name
	}
	// PATH may lead to a file that the call wrote, unless the name is an installed program's and PATH is as it was.
	if _, pathSet := a.visible(in.context, "PATH"); in.Known && !pathSet {
		return ""
	}
	if _, written := a.content(in.context, a.lastWritten[name]); written && a.lastWritten[name] != "" {
		return a.lastWritten[name]
	}
	if languageByName(name) != "" { // as in uv run tidy.py
		return name
	}
	if len(in.wrappers) > 0 && strings.HasPrefix(in.wrappers[len(in.wrappers)-1], "python") { // python -m
		for _, ending := range [...]string{".py", "/__main__.py"} {
			if module := strings.ReplaceAll(name, ".", "/") + ending; a.exists(in.context, module) {
				return module
			}
		}
	}
	return ""
}

// isInstalledProgram reports whether a path leads to a program like those that PATH finds.
func (a *analyzer) isInstalledProgram(in *invocation) bool {
	abs := a.directory(in.argv[0])
	if isDependency(abs) || !isExact(abs) || in.remote {
		return in.Known || isDependency(abs)
	}
	zone := a.resolver.File(facts.Delete, abs).Zone // of the link, not of its target
	return zone == facts.ZoneSystem && (strings.HasSuffix(path.Dir(abs), "bin") || strings.HasPrefix(abs, "/usr/lib")) || in.Known && zone != facts.ZoneProject && zone != facts.ZoneTemp
}

func isDependency(abs string) bool {
	return strings.Contains(abs, "/node_modules/") || strings.Contains(abs, "/site-packages/") ||
		strings.Contains(abs, "venv/bin/") || strings.Contains(abs, "venv/Scripts/") || strings.HasSuffix(abs, "/bin/activate")
}

// isSetUp reports whether a sourced file is the user's or the system's own, as ~/.bashrc and ~/.nvm/nvm.sh are.
func (a *analyzer) isSetUp(abs string) bool {
	zone := a.resolver.File(facts.Read, abs).Zone
	return zone == facts.ZoneSystem && !strings.HasPrefix(abs, a.out.Git.Root+"/") || strings.HasPrefix(abs, "/etc/") ||
		zone == facts.ZoneHome && strings.HasPrefix(abs, a.out.Home+"/.")
}

// runFile reads a script: what the call wrote there, or else what the disk has. With no language, the script names its own.
func (a *analyzer) runFile(in *invocation, language, name string) {
	c := in.context
	if strings.Contains(name, globMark) && a.runMatches(in, language, name) {
		return
	}
	content, written := a.content(c, name)
	if _, isDescriptor := descriptorOf(name); isDescriptor && written {
		a.runCode(in, languageOr(language, name, content.text), content.text)
		return
	}
	a.runOnce(in, name, func() {
		if written {
			a.runWritten(in, language, name, content.text)
		}
		// A program that changes a file may leave most of it as it was.
		if !written || isAllHoles(content.text) {
			a.runStored(in, language, name, a.onDisk(c, name))
		}
	})
}

// runOnce runs a step that reads a script, unless that script is already being read with the same arguments.
func (a *analyzer) runOnce(in *invocation, name string, step func()) {
	key := "script " + a.streamKey(in.context, name) + "\x00" + strings.Join(in.Rest, "\x00")
	if a.active[key] {
		a.unread(in, name)
		return
	}
	a.active[key] = true
	step()
	delete(a.active, key)
}

// runMatches reads each script that a pattern names, and reports whether those are all.
func (a *analyzer) runMatches(in *invocation, language, name string) bool {
	glob := strings.ReplaceAll(a.streamKey(in.context, name), globMark, "")
	matches := a.writtenPaths(func(key string) bool { matches, _ := path.Match(glob, key); return matches && isExact(key) })
	a.follow(in.context, name, func() { matches = union(matches, a.matches(in.context, glob)) })
	for _, match := range matches {
		a.runFile(in, language, match)
	}
	return len(matches) > 0 && a.Disk != nil
}

func (a *analyzer) runWritten(in *invocation, language, name, text string) {
	text = a.withStoredStart(in.context, text)
	if language = languageOr(language, name, text); isShell(language) {
		a.gap(in.context, facts.GapScript, name, nil) // anything may change it before it runs
	}
	if isAllHoles(text) {
		a.runCode(in, language, text)
	} else {
		a.runText(in, language, name, a.streamKey(in.context, name), text)
	}
}

// withStoredStart fills in the start of a file that the call has added to.
func (a *analyzer) withStoredStart(c context, text string) string {
	first, rest, _ := strings.Cut(text, "\n")
	if h, _ := a.onlyHole(first); h.file != "" && rest != "" {
		a.follow(c, h.file, func() {
			if stored, ok := a.readText(c, h.file); ok {
				text = stored + rest
			}
		})
	}
	return text
}

// runStored reads a script from abs on disk, which the call knows as name.
func (a *analyzer) runStored(in *invocation, language, name, abs string) {
	sourced := in.Traits.Has(programs.SameShell)
	if abs == "" || isDependency(abs) || sourced && a.isSetUp(abs) {
		a.unread(in, name)
		return
	}
	a.follow(in.context, name, func() {
		if language == "javascript" && path.Ext(abs) == "" && !a.exists(in.context, abs) {
			abs += ".js"
		}
		text, ok := a.readText(in.context, abs)
		if language = languageOr(language, name, text); !ok || language == unknownLanguage {
			a.unread(in, name)
			return
		}
		mark := len(a.journal)
		a.runText(in, language, name, abs, text)
		if sourced && in.script == nil {
			a.forgetSecrets(mark)
		}
	})
}

// runText reads the text of a file as the invocation would run it.
func (a *analyzer) runText(in *invocation, language, name, abs, text string) {
	inside := *in
	inside.place = a.enter(in.context, facts.Origin{File: abs, Line: 1}, text)
	if inside.script.name = name; a.copies[a.streamKey(in.context, name)] != "" {
		inside.script.Committed = false
	}
	a.runCode(&inside, language, text)
}

func (a *analyzer) unread(in *invocation, name string) {
	a.gap(in.context, facts.GapScript, name, nil)
	if in.stdout != nil && isShell(in.Language) { // any other program's output is stated by perform
		output := a.unknownOutput(in)
		a.emit(in.context, output.text, output.from)
	}
}

// forgetSecrets keeps the secrets that a sourced file set out of the facts of the call's own commands, which are logged.
func (a *analyzer) forgetSecrets(mark int) {
	for _, set := range a.journal[mark:] {
		v, upper := a.byName[set.name], strings.ToUpper(set.name)
		named := slices.ContainsFunc([]string{"KEY", "TOKEN", "SECRET", "PASS", "CREDENTIAL", "AUTH"}, func(word string) bool { return strings.Contains(upper, word) })
		if named && len(v.values) == 1 && !strings.HasPrefix(v.values[0], "/") && !strings.Contains(set.name, " ") {
			v.values = []string{a.unknown("$"+set.name, nil)}
			a.store(set.name, v)
		}
	}
}
