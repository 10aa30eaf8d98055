package shell

import (
	"strings"

	"mvdan.cc/sh/v3/pattern"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/paths"
)

// join returns name as seen from the working directory. The result is absolute, or starts with a hole.
func (a *analyzer) join(name string) string {
	if startsWithHole(name) {
		return name
	}
	return a.resolver.System.Join(a.cwd(), name)
}

// directory returns the working directory after cd to name.
func (a *analyzer) directory(name string) string {
	joined := a.join(name)
	if a.spend(len(joined)); hasHoles(joined) {
		return joined
	}
	return a.resolver.System.Abs("/", joined)
}

// absolute renders a result of join. What starts with a hole is shown below the call's own directory.
func (a *analyzer) absolute(joined string) string {
	return a.render(a.resolver.System.Abs(a.startDir, joined))
}

// isPlumbing is true of the paths that are no file of anyone's.
func isPlumbing(name string) bool {
	_, isDescriptor := descriptorOf(name)
	return isDescriptor || name == "" || name == "/dev/null" || name == "/dev/tty"
}

// file describes an access to a path. It reports false for a descriptor or /dev/null.
func (a *analyzer) file(c context, access, name string) (facts.File, bool) {
	if isPlumbing(name) {
		return facts.File{}, false
	}
	joined := a.join(name)
	if !a.spend(statementWork + 4*len(joined)) {
		return facts.File{}, false
	}
	file := facts.File{Access: access, Zone: facts.ZoneUnknown}
	firstHole := strings.IndexFunc(joined, isHole)
	if c.remote || firstHole == 0 || firstHole > 0 && strings.Contains(joined[firstHole:], "..") {
		file.Path = a.resolver.System.Abs(a.startDir, joined)
		file.RealPath = file.Path
	} else {
		file = a.resolver.File(access, strings.TrimSuffix(joined, treeMark))
	}
	file.Remote, file.Unknown, file.Recursive = c.remote, firstHole >= 0, strings.Contains(joined, treeMark)
	if literal, glob, ok := strings.Cut(file.RealPath, globMark); ok {
		file.Glob, file.Pattern = true, a.pattern(literal, glob)
	}
	file.Path, file.RealPath = a.absolute(strings.ReplaceAll(file.Path, treeMark, "")), a.absolute(strings.ReplaceAll(file.RealPath, treeMark, ""))
	return file, true
}

// pattern returns the regular expression for a path whose wildcards start after literal.
func (a *analyzer) pattern(literal, glob string) string {
	text := strings.Map(func(r rune) rune {
		if isHole(r) {
			return '*'
		}
		return r
	}, pattern.QuoteMeta(literal, 0)+glob)
	if len(text) > paths.MaxGlobBytes {
		a.refuse("a pattern is over the limit of %d bytes", paths.MaxGlobBytes)
	}
	if !a.spend(8*statementWork + 16*len(text)) {
		return ""
	}
	return a.resolver.System.Pattern(a.render(text), a.dotGlob || strings.Contains(glob, "**"))
}

// isDirectory reports whether a path surely names a directory.
func (a *analyzer) isDirectory(c context, name string) bool {
	base := name[strings.LastIndexAny(name, `/\`)+1:]
	if base == "" || base == "." || base == ".." {
		return true
	}
	if c.remote || !isExact(a.join(name)) {
		return false
	}
	abs := a.directory(name)
	for _, root := range append([]string{a.out.ProjectDir, a.out.Home}, a.out.TempDirs...) {
		if abs == root {
			return true
		}
	}
	isDir, _ := a.resolver.IsDir(abs)
	return isDir
}

// looksLikePath picks the paths among the arguments of a program that the table does not explain.
func looksLikePath(word string) bool {
	if strings.ContainsAny(word, "\n\"'=;|<>") || len(word) > paths.MaxGlobBytes || strings.HasSuffix(word, "...") {
		return false
	}
	if strings.HasPrefix(word, "/") || strings.HasPrefix(word, ".") {
		return true
	}
	_, extension, dotted := strings.Cut(word, ".")
	hasExtension := dotted && strings.Trim(extension, "0123456789.") != ""
	return !strings.Contains(word, " ") && (hasExtension || strings.ContainsAny(word, `/\`))
}
