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

// unknownOutput returns a hole for an invocation's output.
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

// knownOutput returns an invocation's output, if the table says how it follows from the arguments or the input.
func (a *analyzer) knownOutput(in *invocation) (string, bool) {
	if items, known := a.cmdletOutput(in); known {
		return lines(items), true
	}
	switch output := in.Output(a.render); {
	case output == programs.NoOutput:
		return "", true
	case output == programs.Echoed:
		return a.echo(in.argv[1:]), true
	case output == programs.Operands:
		return strings.Join(in.Operands, " ") + "\n", true
	case output == programs.Entries:
		return a.listing(in), true
	case output != "":
		name := a.printedName(in, output)
		return name + "\n", name != ""
	case in.Traits.Has(programs.Inert):
	case in.Traits.Has(programs.Tees):
		return a.input(in.context).text, true
	case in.Traits.Has(programs.Prints) && len(in.Flags) == 0:
		return a.concatenate(in)
	case in.Traits.Has(programs.Filters) && len(in.Values(programs.Read)) == 0 && !in.HasFlag("-o", "-c"):
		return a.someOf(in, a.input(in.context).text)
	case in.Traits.Has(programs.Lists):
		return a.listing(in), true
	}
	return "", false
}

// printedName returns an output that is one path or name, or "" if it cannot be known.
func (a *analyzer) printedName(in *invocation, output programs.Output) string {
	switch {
	case output == programs.WorkingDir:
		return a.cwd()
	case output == programs.TemporaryName:
		return a.temporaryName(in)
	case output == programs.UserName && !in.remote && len(in.wrappers) == 0:
		return a.out.User
	case output == programs.RepositoryRoot && a.cwd() == a.startDir:
		return a.out.Git.Root
	case len(in.Operands) != 1:
	case output == programs.ProgramPath:
		return a.unknown("$PATH", nil) + "/" + in.Operands[0]
	case !isExact(in.Operands[0]):
	case output == programs.ParentDir:
		return path.Dir(path.Clean(in.Operands[0]))
	case output == programs.BaseName:
		return path.Base(in.Operands[0])
	case output == programs.AbsolutePath:
		return a.directory(in.Operands[0])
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

// concatenate returns the output of cat, if the call itself wrote all of its files.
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
