package shell

import (
	"path"
	"strings"

	"github.com/regohook/regohook/adapter/internal/address"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/programs"
)

// useFiles states what an invocation does with the files that its arguments name.
func (a *analyzer) useFiles(in *invocation) {
	hasOperand := false
	for _, use := range in.Uses {
		recursive := use.Operand && in.Traits.Has(programs.Recursive)
		switch name := use.Value; use.Role {
		case programs.Read, programs.List, programs.Delete, programs.Chmod:
			hasOperand = hasOperand || use.Operand
			a.touch(in, string(use.Role), name, recursive)
		case programs.Write, programs.Save:
			a.write(in, name)
		case programs.Script:
			a.touch(in, facts.Read, name, false)
		case programs.Move:
			tree := a.mayBeTree(in, name)
			a.touch(in, facts.Read, name, tree)
			a.touch(in, facts.Delete, name, tree)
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
	case in.Traits.Has(programs.Here) && len(in.Values(programs.List)) == 0:
		a.touch(in, facts.List, ".", recursive)
	case in.Traits.Has(programs.Searches) && recursive && stdin.source == "":
		a.touch(in, facts.Read, ".", true)
	}
}

// touch states one access by an invocation.
func (a *analyzer) touch(in *invocation, access, name string, recursive bool) {
	if a.reach(in, name) {
		return
	}
	if file, ok := a.file(in.context, access, name); ok {
		file.Recursive = file.Recursive || recursive
		a.addFile(file, in.owner)
	}
}

// reach states the address of an operand such as host:path, and reports whether it is one.
func (a *analyzer) reach(in *invocation, name string) bool {
	if !in.Traits.Has(programs.RemotePaths) || !isRemotePath(name) {
		return false
	}
	if address.HasScheme(name) || in.Traits.Has(programs.Secure) {
		a.addURL(a.remoteURL(name), in.owner)
	}
	return true
}

func isRemotePath(name string) bool {
	host, _, found := strings.Cut(name, ":")
	return found && len(host) > 1 && !strings.Contains(host, "/")
}

func (a *analyzer) remoteURL(name string) facts.URL {
	if name = a.render(name); !address.HasScheme(name) {
		host, rest, _ := strings.Cut(name, ":")
		name = host + "/" + strings.TrimPrefix(rest, "/")
	}
	return address.Parse(name, "ssh")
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
	a.writeStream(in.context, name, a.unknownOutput(in), false)
}

// mayBeTree guesses whether a path that is moved is a directory, where the disk cannot tell.
func (a *analyzer) mayBeTree(in *invocation, name string) bool {
	if a.isDirectory(in.context, name) {
		return true
	}
	_, exists := a.resolver.IsDir(a.directory(name))
	return !exists && !strings.Contains(strings.TrimLeft(path.Base(name), "."), ".")
}

// copyTo states where the sources of cp, mv, ln and their kind end up.
func (a *analyzer) copyTo(in *invocation, target string, isDir bool) {
	var sources []programs.Use
	for _, use := range in.Uses {
		if use.Role == programs.Move || use.Role == programs.Link || use.Role == programs.Read && (use.Operand || in.language == PowerShell) {
			sources = append(sources, use)
		}
	}
	if a.reach(in, target) {
		return
	}
	replaces := in.HasFlag("-T", "--no-target-directory") || in.name == "ln" && in.HasFlag("-n", "-h")
	isDir = isDir || !replaces && (len(sources) > 1 || a.isDirectory(in.context, target))
	for _, source := range sources {
		name := target
		if isDir || strings.Contains(source.Value, globMark) {
			base := strings.TrimSuffix(source.Value, treeMark)
			if !in.Traits.Has(programs.RemotePaths) {
				base = strings.TrimRight(base, "/")
			}
			name = strings.TrimSuffix(target, "/") + "/" + baseOf(base)
		}
		a.copyOne(in, source, name)
	}
}

// baseOf returns the last name of a path or of host:path, which stays a pattern if it was one.
func baseOf(name string) string {
	base := name[strings.LastIndexAny(name, `/\:`)+1:]
	switch {
	case base == "..":
		return ""
	case strings.Contains(name, globMark) && !strings.Contains(base, globMark) && strings.ContainsAny(base, "*?["):
		return globMark + base
	}
	return base
}

func (a *analyzer) copyOne(in *invocation, source programs.Use, name string) {
	a.touch(in, facts.Write, name, in.Traits.Has(programs.Recursive))
	if in.Traits.Has(programs.Prunes) {
		a.touch(in, facts.Delete, name, true)
	}
	content, ok := a.content(in.context, source.Value)
	if !ok {
		content = a.unknownOutput(in)
	}
	if ok || isRemotePath(source.Value) {
		a.writeStream(in.context, name, content, false)
	} else { // a copy of a file on disk is as unseen as the file
		delete(a.written, a.streamKey(in.context, name))
	}
	if source.Role == programs.Link && !in.remote && isExact(a.join(name)+source.Value) {
		a.resolver.Link(a.join(name), source.Value)
	}
}

// useAddresses states the machines that an invocation reaches.
func (a *analyzer) useAddresses(in *invocation) {
	for _, use := range in.Uses {
		text := use.Value
		switch {
		case use.Role == programs.URL, (use.Role == programs.Path || use.Role == programs.Repo) && address.HasScheme(text):
			a.fetch(in, text)
		case use.Role == programs.Repo && isRemotePath(text):
			a.addURL(a.remoteURL(text), in.owner)
		case use.Role == programs.Host && in.Traits.Has(programs.Secure):
			a.addURL(address.Parse(a.render(text), "ssh"), in.owner)
		case use.Role == programs.Host:
			a.addURL(address.Parse(a.render(text), "tcp"), in.owner)
		case use.Role == programs.Socket:
			a.useSocket(in, text)
		}
	}
}

func (a *analyzer) fetch(in *invocation, text string) {
	if len(text) > len("file:") && strings.EqualFold(text[:len("file:/")], "file:/") {
		text = "file:///" + strings.TrimLeft(strings.TrimPrefix(text[len("file:"):], "//localhost"), "/")
	}
	url := address.Parse(a.render(text), "http")
	a.addURL(url, in.owner)
	if url.Scheme == "file" {
		a.touch(in, facts.Read, withoutMarks(url.Path), false)
	}
	if !in.Traits.Has(programs.Saves) || len(in.Values(programs.Save)) > 0 || in.HasFlag("--spider") {
		return
	}
	name, _, _ := strings.Cut(strings.ReplaceAll(text, globMark, ""), "?")
	if name = baseOf(name); url.Path == "" && !hasHoles(name) || name == "" {
		name = "index.html"
	}
	a.write(in, path.Join(append(in.Values(programs.SaveDir), ".", name)...))
}

// useSocket reads one of socat's addresses.
func (a *analyzer) useSocket(in *invocation, text string) {
	kind, rest, _ := strings.Cut(text, ":")
	rest, _, _ = strings.Cut(rest, ",")
	switch kind = strings.TrimRight(strings.ToLower(kind), "46"); kind {
	case "tcp", "udp", "tcp-connect", "openssl", "ssl":
		a.addURL(address.Parse(a.render(rest), "tcp"), in.owner)
	case "exec", "system":
		a.runBeside(in, strings.Trim(rest, `'"`))
	case "open", "file", "gopen":
		a.touch(in, facts.Read, rest, false)
	case "create", "creat":
		a.write(in, rest)
	}
}
