package shell

import (
	"path"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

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
	if !a.spend(wordWork*len(in.Uses)) || a.reach(in, target) {
		return
	}
	replaces := in.HasFlag("-T", "--no-target-directory") || in.name == "ln" && in.HasFlag("-n", "-h")
	isDir = isDir || !replaces && (len(sources) > 1 || a.isDirectory(in.context, target))
	for _, source := range sources {
		name := target
		if isDir || strings.Contains(source.Value, globMark) && !strings.Contains(target, globMark) {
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
	target := facts.File{Access: facts.Write, Recursive: in.Traits.Has(programs.Recursive), Overwrites: in.overwrites()}
	if from, ok := a.file(in.context, facts.Read, source.Value); ok && !from.Unknown && !a.isRemotePath(source.Value) {
		target.Source = from.RealPath
	}
	a.touchAs(in, name, target)
	if in.Traits.Has(programs.Prunes) {
		a.touch(in, facts.Delete, name, true)
	}
	content, written := a.content(in.context, source.Value)
	switch {
	case written:
		a.writeStream(in.context, name, content, false)
	case a.isRemotePath(source.Value):
		a.writeStream(in.context, name, a.unknownOutput(in), false)
	case isInstalled(source.Value): // under another name it is the same program
		a.writeStream(in.context, name, stream{source: fromFile, text: quote(source.Value) + ` "$@"`}, false)
	default:
		key := a.streamKey(in.context, name)
		delete(a.written, key)
		a.copies[key] = a.onDisk(in.context, source.Value)
	}
	if in.Traits.Has(programs.Recursive) || source.Role == programs.Move {
		a.copyBelow(in, source.Value, name)
	}
	if source.Role == programs.Link && !in.remote && isExact(a.join(name)+source.Value) {
		a.resolver.Link(a.join(name), source.Value)
	}
}

// copyBelow carries what the call wrote below one directory over to another.
func (a *analyzer) copyBelow(in *invocation, from, to string) {
	prefix := a.streamKey(in.context, from) + "/"
	for _, key := range a.writtenPaths(func(key string) bool { return strings.HasPrefix(key, prefix) }) {
		a.writeStream(in.context, to+"/"+key[len(prefix):], a.written[key], false)
	}
}

// isInstalled reports whether a path is that of a program in the table.
func isInstalled(name string) bool {
	dir, base := path.Split(name)
	return (strings.HasSuffix(dir, "bin/") || startsWithHole(dir)) && programs.Known(base)
}
