package shell

import (
	"encoding/base64"
	"encoding/binary"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/inline"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

func isShell(language string) bool {
	return Language(language) == Bash || Language(language) == PowerShell || Language(language) == cmdExe
}

// runScript reads text as commands in the current shell. Any of it that is unknown is unseen code.
func (a *analyzer) runScript(c context, language Language, text string) {
	c.language = language
	a.nested(func() {
		var steps []func()
		for _, chosen := range a.choices([]string{text}) {
			steps = append(steps, func() { a.runChosen(c, strings.ReplaceAll(chosen[0], splitMark, " ")) })
		}
		a.oneOfSteps(steps)
	})
}

func (a *analyzer) runChosen(c context, text string) {
	if !isExact(text) {
		a.gap(c, facts.GapUnseenCode, strings.TrimSpace(text), a.producers(text))
	}
	if isAllHoles(text) {
		a.emit(c, text, a.producers(text))
		return
	}
	if c.language != Bash {
		a.runTranslated(c, text)
		return
	}
	a.runBash(c, text)
}

func isAllHoles(text string) bool {
	return hasHoles(text) && !strings.ContainsFunc(text, func(r rune) bool { return !isHole(r) && !unicode.IsSpace(r) })
}

// runBeside reads a command line that a program runs for its own purposes, and may feed.
func (a *analyzer) runBeside(in *invocation, line string) {
	c := in.context
	c.wrappers = append(slices.Clip(c.wrappers), in.name)
	c.scope++
	c.stdin = a.unknownOutput(in)
	c.stdin.source = fromPipe
	a.subshell(func() { a.runScript(c, Bash, line) })
}

// runVariable reads the command in a variable such as EDITOR, which any later program may run.
func (a *analyzer) runVariable(c context, name, value string) {
	line := programs.VariableCommand(name, value)
	if number, ok := strings.CutPrefix(name, "GIT_CONFIG_VALUE_"); ok {
		line = programs.SettingCommand(a.value(c, "GIT_CONFIG_KEY_"+number) + "=" + value)
	}
	if name == "BASH_ENV" || name == "ENV" && strings.Contains(value, "/") {
		line = "source " + quote(value)
	}
	if strings.HasPrefix(name, "BASH_FUNC_") {
		a.gap(c, facts.GapHidden, "code in $"+name, nil)
	}
	if key := "variable " + name; line != "" && !a.active[key] {
		a.active[key] = true
		c.stdin, c.stdout = stream{}, nil
		a.subshell(func() { a.runScript(c, Bash, line) })
		delete(a.active, key)
	}
}

// runCodeOf reads the command lines and code among an invocation's arguments, or on its input.
// It reports whether the invocation is a shell, whose output is that of its commands.
func (a *analyzer) runCodeOf(in *invocation) bool {
	language, given := in.Language, false
	if language == "" {
		language = string(Bash)
	}
	for _, use := range in.Uses {
		switch use.Role {
		case programs.Shell:
			if in.Language != string(Bash) && !in.Traits.Has(programs.OpensShell|programs.Remote) {
				a.runBeside(in, use.Value)
				continue
			}
			a.runCode(in, string(Bash), use.Value)
		case programs.Code:
			a.runCode(in, language, use.Value)
		case programs.Encoded:
			a.gap(in.context, facts.GapHidden, "an encoded command", nil)
			a.runCode(in, language, decodeCommand(use.Value))
		case programs.Script:
			a.runFile(in, language, use.Value)
		default:
			continue
		}
		given = true
	}
	if in.RestRole == programs.Words && len(in.Rest) > 0 && !slices.Equal(in.Rest, []string{"-"}) {
		a.runCode(in, language, strings.Join(in.Rest, " "))
		return isShell(language)
	}
	if stdin := a.input(in.context); !given && stdin.source != "" && (in.Language != "" && in.Subcommand == "" ||
		inline.IsQuery(language) || opensShell(in)) {
		fed := *in
		fed.stdin = stream{source: stdin.source, text: a.unknown("$(<&0)", a.producers(stdin.text)), from: stdin.from}
		a.runCode(&fed, language, stdin.text)
		given = true
	}
	return given && isShell(language)
}

// opensShell reports whether an invocation runs a shell on its input. An ssh without a host, as
// in rsync -e ssh, does not: its caller supplies the host and the command.
func opensShell(in *invocation) bool {
	hasHost := slices.ContainsFunc(in.Uses, func(use programs.Use) bool { return use.Role == programs.Host })
	return in.Traits.Has(programs.OpensShell) && (hasHost || !in.Traits.Has(programs.Secure))
}

// runCode reads text in a language, as the invocation would run it.
func (a *analyzer) runCode(in *invocation, language, text string) {
	if !isShell(language) {
		for _, chosen := range a.choices([]string{text}) {
			a.runInline(in, language, chosen[0])
		}
		return
	}
	if in.Traits.Has(programs.SameShell) {
		if len(in.Rest) > 0 && in.RestRole == programs.Params {
			defer a.apply(a.current(paramsName))
			a.store(paramsName, variable{values: in.Rest, scope: in.scope})
		}
		a.jumping(func() { a.runScript(a.inner(in), Language(language), text) })
		return
	}
	a.checkBashisms(in, text)
	a.subshell(func() {
		c := a.inner(in)
		var params []string
		if in.RestRole == programs.Params {
			params = in.Rest
		}
		if in.HasFlag("-c") && len(params) > 0 {
			a.set(c, "0", params[0])
			params = params[1:]
		}
		a.locals = nil
		a.store(paramsName, variable{values: params, scope: c.scope})
		a.runScript(c, Language(language), text)
	})
}

// runFile reads a script, if the call itself wrote it.
func (a *analyzer) runFile(in *invocation, language, name string) {
	if strings.Contains(name, globMark) {
		glob := strings.ReplaceAll(a.streamKey(in.context, name), globMark, "")
		for _, key := range a.writtenPaths(func(key string) bool { matches, _ := path.Match(glob, key); return matches && isExact(key) }) {
			a.runFile(in, language, key)
		}
	}
	content, written := a.content(in.context, name)
	if _, isDescriptor := descriptorOf(name); isShell(language) && (!written || !isDescriptor) {
		a.gap(in.context, facts.GapScript, name, nil)
	}
	if key := "script " + a.streamKey(in.context, name); written && !a.active[key] {
		a.active[key] = true
		a.runCode(in, language, content.text)
		delete(a.active, key)
	}
}

// runOwnFile reads ./name, if the call itself wrote it.
func (a *analyzer) runOwnFile(in *invocation) {
	name := in.argv[0]
	if !strings.ContainsAny(name, `/\`) && !hasHoles(name) {
		// PATH may lead to it, unless it is the name of an installed program and PATH is as it was.
		if _, pathSet := a.visible(in.context, "PATH"); in.Known && !pathSet {
			return
		}
		name = a.lastWritten[name]
	}
	content, written := a.content(in.context, name)
	if !written || name == "" {
		return
	}
	language := string(Bash)
	if strings.HasSuffix(name, ".py") {
		language = "python"
	}
	if line, ok := strings.CutPrefix(content.text, "#!"); ok {
		line, _, _ = strings.Cut(line, "\n")
		for word := range strings.FieldsSeq(line) {
			if found := programs.Parse(path.Base(word), nil).Language; found != "" {
				language = found
			}
		}
	}
	script := *in
	script.Call = &programs.Call{RestRole: programs.Params, Rest: in.argv[1:]}
	a.runFile(&script, language, name)
}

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
	a.addCode(in.context, language, text)
	a.spend(4 * len(text))
	for _, effect := range inline.Scan(language, text, a.unknown("$…", nil)) {
		switch effect.Kind {
		case inline.Shell:
			a.subshell(func() { a.runScript(a.inner(in), Bash, effect.Words[0]) })
		case inline.Program:
			a.subshell(func() { a.run(a.inner(in), in.site, effect.Words) })
		case inline.Eval:
			a.nested(func() { a.runInline(in, language, effect.Words[0]) })
		case inline.Unseen:
			a.gap(in.context, facts.GapUnseenCode, effect.Words[0], a.input(in.context).from)
		case inline.Fetch:
			a.fetch(in, effect.Words[0])
		default:
			name, _ := a.resolver.ExpandHome(effect.Words[0])
			a.touchAs(in, name, facts.File{Access: string(effect.Kind), Recursive: effect.Recursive, Overwrites: effect.Overwrites})
		}
	}
}

// decodeCommand decodes PowerShell's -EncodedCommand. Anything else comes back as it is.
func decodeCommand(encoded string) string {
	bytes, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return encoded
	}
	units := make([]uint16, len(bytes)/2)
	for i := range units {
		units[i] = binary.LittleEndian.Uint16(bytes[2*i:])
	}
	return withoutMarks(string(utf16.Decode(units)))
}
