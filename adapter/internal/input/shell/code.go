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

// runScript reads text as commands in the current shell. Any of it that is unknown is unseen code.
func (a *analyzer) runScript(c context, language Language, text string) {
	c.language = language
	a.nested(func() {
		var steps []func()
		for _, chosen := range a.choices([]string{text}) {
			steps = append(steps, func() {
				a.runChosen(c, strings.ReplaceAll(chosen[0], splitMark, " "), c.holds(text) && c.script.stored)
			})
		}
		a.oneOfSteps(steps)
	})
}

// runChosen reads one form of a text. In a task's own text, what is unknown is a word like any other.
func (a *analyzer) runChosen(c context, text string, stored bool) {
	if !isExact(text) && !stored {
		a.gap(c, facts.GapUnseenCode, strings.TrimSpace(text), a.producers(text))
	}
	if isAllHoles(text) && !stored {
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
			if use.Operand && languageByName(use.Value) == language && !strings.ContainsAny(use.Value, " (") { // as rails runner takes either
				a.runFile(in, language, use.Value)
			} else {
				a.runCode(in, language, use.Value)
			}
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
	if files := a.filesIn(text); files != nil {
		for _, file := range files {
			a.runOnce(in, file, func() { a.runStored(in, language, file, file) })
		}
		return
	}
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
		if in.holds(text) {
			defer a.apply(a.current("BASH_SOURCE"))
			a.set(in.context, "BASH_SOURCE", in.script.name)
		}
		a.jumping(func() { a.runScript(a.inner(in), Language(language), text) })
		a.resume("exit", "return", "break", "continue")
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
		if in.holds(text) && in.script.name != "" {
			a.set(c, "0", in.script.name)
			a.set(c, "BASH_SOURCE", in.script.name)
			a.set(c, "psscriptroot", path.Dir(a.directory(in.script.name))) // as the translation spells it
		}
		a.locals, c.inLoop = nil, false
		a.store(paramsName, variable{values: params, scope: c.scope})
		a.runScript(c, Language(language), text)
	})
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
