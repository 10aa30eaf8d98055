package shell

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// useFiles states what an invocation does with the files that its arguments name.
func (a *analyzer) useFiles(in *invocation) {
	hasOperand := false
	for _, use := range in.Uses {
		if a.err != nil {
			return
		}
		recursive := (use.Operand || in.language == PowerShell) && in.Traits.Has(programs.Recursive)
		switch name := use.Value; use.Role {
		case programs.Read, programs.List, programs.Delete, programs.Chmod:
			hasOperand = hasOperand || use.Operand
			a.touch(in, string(use.Role), name, recursive)
			if use.Role == programs.Read && recursive {
				a.readIncluded(in, name)
			}
		case programs.Write, programs.Save:
			a.write(in, name)
		case programs.Script:
			a.touch(in, facts.Read, name, false)
		case programs.Move:
			tree := a.mayBeTree(in, name)
			a.touch(in, facts.Read, name, tree)
			a.touch(in, facts.Delete, name, tree)
		case programs.Scaffold:
			hasOperand = true
			a.scaffold(in, name)
		case programs.Target, programs.Into:
			a.copyTo(in, name, use.Role == programs.Into)
		default:
			if access, name := a.fileIn(use); name != "" {
				a.touch(in, access, name, false)
			}
		}
	}
	if !hasOperand {
		a.useDefaults(in)
	}
}

// fileIn returns the file that an argument names among other things, if it does.
func (a *analyzer) fileIn(use programs.Use) (access, name string) {
	name = use.Value
	switch use.Role {
	case programs.Path:
		if name = strings.TrimPrefix(name, "@"); looksLikePath(name) && !address.HasScheme(name) {
			return facts.UnknownAccess, name
		}
	case programs.Data:
		if key, file, ok := strings.Cut(strings.Replace(name, "=<", "=@", 1), "@"); ok && !strings.ContainsAny(strings.TrimSuffix(key, "="), ` ="':{`) {
			file, _, _ = strings.Cut(file, ";")
			file, _ = a.resolver.ExpandHome(strings.Trim(file, `"`))
			return facts.Read, file
		}
	case programs.Revision:
		if _, file, ok := strings.Cut(name, ":"); ok && !strings.HasPrefix(name, ":!") && !strings.HasPrefix(name, ":(") {
			return facts.Read, file
		}
		if looksLikePath(name) && !strings.Contains(strings.ReplaceAll(name, "../", ""), "..") {
			return facts.Read, name
		}
	case programs.Mount:
		for field := range strings.SplitSeq(name, ",") {
			key, source, _ := strings.Cut(field, "=")
			if source == "" {
				source, _, _ = strings.Cut(key, ":")
			}
			if key != "target" && key != "dst" && key != "destination" && looksLikePath(source) {
				return facts.UnknownAccess, source
			}
		}
	default:
	}
	return "", ""
}

// useDefaults states what a program does when no operand names a file.
func (a *analyzer) useDefaults(in *invocation) {
	stdin, recursive := a.input(in.context), in.Traits.Has(programs.Recursive)
	switch {
	case in.Traits.Has(programs.TakesPaths) && len(in.Values(programs.Delete)) == 0:
		for line := range strings.Lines(stdin.text) {
			a.touch(in, facts.Delete, strings.TrimSpace(line), recursive)
		}
	case in.Traits.Has(programs.Here) && in.overwrites():
		a.scaffold(in, ".")
	case in.Traits.Has(programs.Here) && len(in.Values(programs.List)) == 0:
		a.touch(in, facts.List, ".", recursive)
	case in.Traits.Has(programs.Searches) && recursive && stdin.source == "":
		a.touch(in, facts.Read, ".", true)
		a.readIncluded(in, ".")
	}
}

// scaffold states that a scaffolder which is told to overwrite may delete all that a directory holds.
func (a *analyzer) scaffold(in *invocation, dir string) {
	if in.overwrites() && !a.isBlank(in, dir) {
		a.touch(in, facts.Delete, dir+"/"+globMark+"*", true)
	}
}

// isBlank reports whether a directory holds only .git, and nothing earlier in the call could have filled it.
func (a *analyzer) isBlank(in *invocation, dir string) bool {
	abs := a.onDisk(in.context, dir)
	if abs == "" || len(a.written) > 0 || slices.ContainsFunc(a.out.Commands, func(command facts.Command) bool {
		return command.Text != a.render(in.site.text) && !slices.Contains(command.Effects, "read")
	}) {
		return false
	}
	entries, err := a.Repositories.ReadDir(abs, 2)
	return err == nil && !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() != ".git" })
}

// readIncluded states the names that a search picks below dir, as in grep --include.
func (a *analyzer) readIncluded(in *invocation, dir string) {
	if !in.Traits.Has(programs.Searches) {
		return
	}
	for _, glob := range in.Values(programs.Include) {
		if glob = strings.ReplaceAll(glob, globMark, ""); a.spend(wordWork) && !strings.HasPrefix(glob, "!") {
			a.touch(in, facts.Read, dir+"/"+globMark+"**/"+strings.TrimPrefix(glob, "**/"), false)
		}
	}
}

// touch states one access by an invocation.
func (a *analyzer) touch(in *invocation, access, name string, recursive bool) {
	a.touchAs(in, name, facts.File{Access: access, Recursive: recursive, Overwrites: access == facts.Write && in.overwrites()})
}

func (in *invocation) overwrites() bool {
	return in.Traits.Has(programs.Overwrites) && !in.Traits.Has(programs.Keeps)
}

// touchAs is touch for a caller that knows more about the access.
func (a *analyzer) touchAs(in *invocation, name string, how facts.File) {
	if a.reach(in, name) {
		return
	}
	if file, ok := a.file(in.context, how.Access, name); ok {
		file.Recursive, file.Overwrites, file.Source = file.Recursive || how.Recursive, how.Overwrites, how.Source
		a.addFile(file, in.owner)
	}
}

// write states a file that a program fills with its own output.
func (a *analyzer) write(in *invocation, name string) {
	a.touch(in, facts.Write, name, false)
	if name == "-" || name == "/dev/null" || name == "/dev/stdout" {
		return
	}
	if in.Traits.Has(programs.Tees) {
		content := a.input(in.context)
		content.from = a.lineage(in)
		a.writeStream(in.context, name, content, in.HasFlag("-a", "--append"))
		return
	}
	// The program may only have edited the file, or unpacked it beside itself as gunzip does.
	content, old := a.unknownOutput(in), a.written[a.streamKey(in.context, name)]
	if len(old.from) > 0 {
		content.from = union(old.from, content.from)
		content.text = a.unknown("$(<"+name+")", content.from)
	}
	a.writeStream(in.context, name, content, false)
	if in.Traits.Has(programs.Unpacks) {
		a.writeStream(in.context, strings.TrimSuffix(name, path.Ext(name)), content, false)
	}
}
