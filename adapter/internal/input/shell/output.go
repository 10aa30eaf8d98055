package shell

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// lineage lists an invocation and every program whose output can reach it.
func (a *analyzer) lineage(in *invocation) []string {
	if in.from != nil {
		return in.from
	}
	from := union(a.input(in.context).from, a.producers(in.argv...))
	for _, use := range in.Uses {
		if use.Role == programs.Read || use.Role == programs.Move || use.Role == programs.Path {
			content, _ := a.content(in.context, use.Value)
			from = union(from, content.from)
		}
	}
	if in.name != "" && !in.Traits.Has(programs.Inert) { // usage text is nobody's data
		from = union(from, []string{in.name})
	}
	a.spend(len(from) * 16)
	in.from = from
	return from
}

func (a *analyzer) unknownOutput(in *invocation) stream {
	from := a.lineage(in)
	return stream{source: fromFile, text: a.unknown("$("+in.site.text+")", from) + "\n", from: from}
}

// print writes an invocation's output, if anything in the call reads it.
func (a *analyzer) print(in *invocation) {
	if in.stdout == nil {
		return
	}
	if text, known := a.knownOutput(in); known {
		a.emit(in.context, text, a.lineage(in))
	} else if !a.printFiles(in) {
		output := a.unknownOutput(in)
		a.emit(in.context, output.text, output.from)
	}
}

// knownOutput returns the output of the few programs that scripts use to build text and paths.
func (a *analyzer) knownOutput(in *invocation) (string, bool) {
	if items, known := a.cmdletOutput(in); known {
		return lines(items), true
	}
	args := in.argv[1:]
	switch {
	case in.name == "echo":
		return a.echo(args), true
	case in.name == "print" && !in.HasFlag("-f"): // zsh's echo
		return strings.Join(in.Operands, " ") + "\n", true
	case in.name == "true", in.name == "false", in.name == ":", in.name == "test", in.name == "[":
		return "", true
	case in.name == "command" && len(args) == 2 && args[0] == "-v", in.name == "which" && len(args) == 1:
		return a.unknown("$PATH", nil) + "/" + args[len(args)-1] + "\n", true
	case in.Traits.Has(programs.Inert):
		return "", false
	case in.Traits.Has(programs.Tees):
		return a.input(in.context).text, true
	case in.Traits.Has(programs.Prints) && len(in.Flags) == 0:
		return a.concatenate(in)
	case in.Traits.Has(programs.Filters) && len(in.Values(programs.Read)) == 0 && !in.HasFlag("-o", "-c"):
		return a.someOf(in, a.input(in.context).text)
	case in.Traits.Has(programs.Lists), in.name == "ls" && len(in.Operands) == 0 && !in.HasFlag("-l"):
		return a.listing(in), true
	}
	line := a.knownPath(in)
	return line + "\n", line != ""
}

func (a *analyzer) knownPath(in *invocation) string {
	operand := ""
	if len(in.Operands) == 1 && isExact(in.Operands[0]) {
		operand = in.Operands[0]
	}
	switch {
	case in.name == "pwd":
		return a.cwd()
	case in.name == "mktemp":
		return a.temporaryName(in)
	case in.name == "dirname" && operand != "":
		return path.Dir(path.Clean(operand))
	case in.name == "basename" && operand != "" && len(in.Flags) == 0:
		return path.Base(operand)
	case in.name == "realpath" && operand != "" && len(in.Options) == 0, in.name == "readlink" && operand != "" && in.HasFlag("-f"):
		return a.directory(operand)
	case in.name == "whoami" && !in.remote && len(in.wrappers) == 0:
		return a.out.User
	case in.name == "git" && slices.Equal(in.argv[1:], []string{"rev-parse", "--show-toplevel"}) && a.cwd() == a.startDir:
		return a.out.Git.Root
	}
	return ""
}

// temporaryName returns a name like the one that mktemp makes up.
func (a *analyzer) temporaryName(in *invocation) string {
	name, dir := "tmp.XXXXXXXXXX", a.value(in.context, "TMPDIR")
	if dir == "" {
		dir = "/tmp"
	}
	if len(in.Operands) > 0 {
		if name = in.Operands[0]; !in.HasFlag("-t", "--tmpdir") {
			dir = ""
		}
	}
	for _, given := range slices.Concat(in.Options["-p"], in.Options["--tmpdir"]) {
		dir = given
	}
	if a.temporaries++; a.temporaries > 1 {
		name += strconv.Itoa(a.temporaries)
	}
	return path.Join(dir, name)
}

func (a *analyzer) concatenate(in *invocation) (string, bool) {
	names := in.Operands
	if len(names) == 0 {
		names = []string{"-"}
	}
	var text strings.Builder
	for _, name := range names {
		content, ok := a.content(in.context, name)
		if !ok || content.source == "" || !a.spend(len(content.text)) {
			return "", false
		}
		a.doubt(in.context, name)
		text.WriteString(content.text)
	}
	return text.String(), true
}

// someOf returns what a filter leaves of find's output: the same patterns, but no longer whole trees.
func (a *analyzer) someOf(in *invocation, text string) (string, bool) {
	for line := range strings.Lines(text) {
		if isExact(line) || startsWithHole(line) {
			return "", false
		}
	}
	return strings.ReplaceAll(text, treeMark, a.unknown("{}", a.lineage(in))), text != ""
}

// listing returns the paths that ls and its kind pass down a pipeline.
func (a *analyzer) listing(in *invocation) string {
	names := in.Values(programs.List)
	if len(names) == 0 {
		names = []string{"."}
	}
	var text strings.Builder
	for _, name := range names {
		if in.Traits.Has(programs.Here) && !strings.Contains(name, globMark) {
			name += "/" + globMark + "*"
		}
		text.WriteString(name + "\n")
	}
	return text.String()
}

func (a *analyzer) echo(args []string) string {
	end, escapes := "\n", false
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' && strings.Trim(args[0][1:], "neE") == "" {
		if strings.Contains(args[0], "n") {
			end = ""
		}
		escapes = escapes || strings.Contains(args[0], "e")
		args = args[1:]
	}
	text := strings.Join(args, " ")
	switch {
	case escapes:
		return unescape(text+end, true)
	case strings.Contains(text, `\`): // dash and zsh decode it without -e
		return a.oneOf(text, []string{text, unescape(text, true)}) + end
	}
	return text + end
}

// format returns what printf writes. A directive that pads or converts gives a hole.
func (a *analyzer) format(format string, args []string) string {
	var text strings.Builder
	for {
		before := len(args)
		for rest := format; rest != "" && a.spend(16); {
			var plain string
			plain, rest, _ = strings.Cut(rest, "%")
			a.spend(len(plain))
			text.WriteString(unescape(plain, false))
			end := strings.IndexFunc(rest, func(r rune) bool { return !strings.ContainsRune("0123456789.+-# *", r) })
			if end < 0 {
				break
			}
			directive, arg := rest[:end+1], ""
			if rest = rest[end+1:]; directive != "%" && len(args) > 0 {
				arg, args = args[0], args[1:]
			}
			text.WriteString(a.convert(directive, arg))
		}
		if len(args) == 0 || len(args) == before || a.err != nil {
			return text.String()
		}
	}
}

func (a *analyzer) convert(directive, arg string) string {
	if precision, err := strconv.Atoi(strings.TrimSuffix(directive[1:], "s")); err == nil && directive[0] == '.' && precision >= 0 && !hasMarks(arg) {
		return arg[:min(precision, len(arg))]
	}
	switch directive {
	case "%":
		return "%"
	case "s":
		return arg
	case "b":
		return unescape(arg, true)
	case "q":
		return quote(arg)
	}
	return a.unknown("%"+directive, a.producers(arg))
}
