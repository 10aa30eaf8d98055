package shell

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/git"
	"github.com/regohook/regohook/adapter/internal/input/paths"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// Machine is where the scripts that a call runs are read from. With no Disk, none is.
type Machine struct {
	Disk         paths.Disk
	Repositories *git.Reader
	// Variables is the environment that the call inherits. Only its names are used.
	Variables map[string]string
	// Programs is nil for the built-in table alone.
	Programs *programs.Table
}

// Limits past which a file is left unread.
const (
	maxFileBytes = 256 << 10
	// maxFileWork is to all the files of a call what maxWork is to its own text.
	maxFileWork = 8 << 20
	// lookWork is what a look at the disk counts as.
	lookWork     = 1024
	maxDirSize   = 4096
	maxGlobDepth = 4
)

// reading is what the analyzer keeps about the files that the call runs.
type reading struct {
	Machine
	// copies maps a path to the file on disk that the call has copied there.
	copies map[string]string
	// committed caches what git says of a path.
	committed map[string]bool
	// inFile is true while a file from disk is followed, and fileWork is what those so far have cost.
	inFile   bool
	fileWork int
	room
}

// follow runs a step that reads from disk. A limit that it passes ends that step with a gap, not the call.
func (a *analyzer) follow(c context, what string, step func()) {
	if a.err != nil {
		return
	}
	if a.inFile {
		step()
	} else {
		own := a.work
		a.inFile, a.work = true, maxWork-maxFileWork+a.fileWork
		step()
		a.inFile, a.work, a.fileWork = false, own, a.work-(maxWork-maxFileWork)
	}
	if a.err != nil {
		a.err = nil
		a.gap(c, facts.GapScript, "the rest of "+what+", which is past a limit", nil)
	}
}

// onDisk returns the absolute path whose content a name has, or "" if the disk cannot have it.
func (a *analyzer) onDisk(c context, name string) string {
	if a.Disk == nil || c.remote || isPlumbing(name) || !isExact(a.join(name)) {
		return ""
	}
	abs := a.directory(name)
	if source, copied := a.copies[abs]; copied {
		return source
	}
	return abs
}

// exists reports whether there is, or by now would be, anything at a path.
func (a *analyzer) exists(c context, name string) bool {
	if _, written := a.content(c, name); written {
		return true
	}
	abs := a.onDisk(c, name)
	if abs == "" || !a.spend(lookWork) {
		return false
	}
	_, exists := a.resolver.IsDir(abs)
	return exists
}

// readText returns a file from disk as its author sees it: without a byte order mark or carriage returns.
func (a *analyzer) readText(c context, abs string) (string, bool) {
	if isDir, exists := a.resolver.IsDir(abs); abs == "" || isDir || !exists || holdsSecrets(abs) {
		return "", false
	}
	info, err := a.Disk.Stat(abs)
	if err != nil || !info.Mode().IsRegular() || info.Size() > maxFileBytes || !a.spend(lookWork+int(info.Size())) {
		return "", false
	}
	if info.Size() == 0 { // or it is in /proc, where a read may have an effect
		return "", true
	}
	bytes, err := a.Disk.ReadFile(abs)
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(bytes))
	text, _, binary := strings.Cut(text, "\x00")
	if err != nil || binary && !strings.HasPrefix(text, "#!") || strings.HasPrefix(text, "-----BEGIN") {
		return "", false
	}
	if binary { // an installer with its archive attached
		a.gap(c, facts.GapScript, "the binary part of "+abs, nil)
	}
	return withoutMarks(strings.ReplaceAll(text, "\r\n", "\n")), true
}

// holdsSecrets is true of the files whose values would otherwise reach the facts of later commands.
func holdsSecrets(abs string) bool {
	base := path.Base(abs)
	return base == ".envrc" || strings.HasPrefix(base, ".env.") || strings.HasSuffix(base, ".env")
}

// isCommitted reports whether a file is tracked and unchanged, and the call leaves it so.
func (a *analyzer) isCommitted(abs string) bool {
	if _, written := a.written[abs]; written || a.copies[abs] != "" || a.Disk == nil {
		return false
	}
	committed, known := a.committed[abs]
	if !known {
		target := a.resolver.File(facts.Read, abs).RealPath
		repository := a.Repositories.Find(path.Dir(target))
		committed = repository != nil && repository.Committed(target)
		a.committed[abs] = committed
	}
	return committed
}

// glob returns the paths on disk that match the names below dir.
func (a *analyzer) glob(c context, dir string, names []string) []string {
	wild := slices.IndexFunc(names, func(name string) bool { return strings.ContainsAny(name, "*?[") })
	if wild < 0 {
		if abs := path.Join(dir, path.Join(names...)); a.exists(c, abs) {
			return []string{abs}
		}
		return nil
	}
	if dir, names = path.Join(dir, path.Join(names[:wild]...)), names[wild:]; !a.exists(c, dir) || a.onDisk(c, dir) == "" {
		return nil
	}
	var found []string
	if names[0] == "**" {
		for depth := range maxGlobDepth {
			found = append(found, a.glob(c, dir, slices.Concat(slices.Repeat([]string{"*"}, depth), names[1:]))...)
		}
		return found
	}
	entries, _ := a.Repositories.ReadDir(dir, maxDirSize)
	if !a.spend(wordWork*len(entries)) || len(entries) == maxDirSize {
		a.gap(c, facts.GapScript, "the files in "+dir, nil)
	}
	for _, entry := range entries {
		skipped := entry.Name() == "node_modules" || entry.Name()[0] == '.' && names[0][0] != '.'
		if matches, _ := path.Match(names[0], entry.Name()); matches && !skipped && (len(names) == 1 || !entry.Type().IsRegular()) {
			found = append(found, a.glob(c, path.Join(dir, entry.Name()), names[1:])...)
		}
	}
	slices.Sort(found)
	return found
}

// matches returns the paths on disk that an absolute pattern names.
func (a *analyzer) matches(c context, pattern string) []string {
	root, rest, _ := strings.Cut(pattern, "/")
	return a.glob(c, root+"/", strings.Split(rest, "/"))
}

// fileContent returns a hole for what a file holds. It is read only if that text is run.
func (a *analyzer) fileContent(c context, name string) string {
	return a.holeFor(hole{source: "$(<" + name + ")", file: a.onDisk(c, name)})
}

// printFiles writes the output of cat, where each file stands as a hole of its own.
func (a *analyzer) printFiles(in *invocation) bool {
	if !in.Traits.Has(programs.Prints) || len(in.Flags) > 0 || len(in.Operands) == 0 || a.Disk == nil {
		return false
	}
	var text strings.Builder
	for _, name := range in.Operands {
		if _, written := a.content(in.context, name); written || a.onDisk(in.context, name) == "" {
			return false
		}
		text.WriteString(a.holeFor(hole{source: "$(" + in.site.text + ")", from: a.lineage(in), file: a.onDisk(in.context, name)}) + "\n")
	}
	a.emit(in.context, text.String(), a.lineage(in))
	return true
}

// filesIn returns the files whose contents make up text, or nil if anything else is in it.
func (a *analyzer) filesIn(text string) []string {
	if !isAllHoles(text) {
		return nil
	}
	var files []string
	for _, r := range text {
		if h, ok := a.holeAt(r); ok {
			if _, exists := a.resolver.IsDir(h.file); h.file == "" || !exists {
				return nil
			}
			files = append(files, h.file)
		}
	}
	return files
}
