package input

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/paths"
	"github.com/regohook/regohook/adapter/internal/input/shell"
)

// toolPath normalises a path as the client does between a managed hook's two passes:
// padding goes, ~ expands, and ".." is removed before any link is followed.
func (b *builder) toolPath(name string) string {
	name = strings.TrimFunc(name, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' })
	if name == "~" || strings.HasPrefix(name, "~/") || strings.HasPrefix(name, `~\`) {
		name, _ = b.resolver.ExpandHome(name)
	}
	return b.resolver.System.Abs(b.cwd, name)
}

func (b *builder) file(access, name string) (facts.File, error) {
	abs := b.toolPath(name)
	if len(abs) > paths.MaxBytes {
		return facts.File{}, limitError{fmt.Errorf("the path is over the limit of %d bytes", paths.MaxBytes)}
	}
	return b.resolver.File(access, abs), nil
}

func (b *builder) addFile(access, name string) error {
	file, err := b.file(access, name)
	if err == nil {
		b.facts.Files = append(b.facts.Files, file)
	}
	return err
}

// addTree states an access to everything below name, unless the disk shows a plain file there.
func (b *builder) addTree(access, name string) error {
	file, err := b.file(access, name)
	if err == nil {
		isDir, exists := b.resolver.IsDir(file.Path)
		file.Recursive = isDir || !exists
		b.facts.Files = append(b.facts.Files, file)
	}
	return err
}

// addGlob states an access to what a search tool's pattern matches below dir.
func (b *builder) addGlob(access, dir, glob string) error {
	if len(dir)+len(glob) > paths.MaxGlobBytes {
		return limitError{fmt.Errorf("the pattern is over the limit of %d bytes", paths.MaxGlobBytes)}
	}
	globs, err := shell.ExpandBraces(glob)
	if err != nil {
		return limitError{err}
	}
	for _, glob := range globs {
		if !strings.HasPrefix(glob, "~") {
			glob = b.resolver.System.Abs(b.toolPath(dir), glob)
		}
		file, err := b.file(access, glob)
		if err != nil {
			return err
		}
		if file.Glob = strings.ContainsAny(glob, "*?["); file.Glob {
			file.Pattern = b.resolver.System.Pattern(file.RealPath, true)
		}
		b.facts.Files = append(b.facts.Files, file)
	}
	return nil
}

// addSearch states what Grep reads: its path, and the names that its glob picks at any depth.
func (b *builder) addSearch(dir, globs string) error {
	if len(globs) > paths.MaxGlobBytes {
		return limitError{fmt.Errorf("the glob is over the limit of %d bytes", paths.MaxGlobBytes)}
	}
	if err := b.addTree(facts.Read, dir); err != nil {
		return err
	}
	if !strings.Contains(globs, "{") {
		globs = strings.ReplaceAll(globs, ",", " ")
	}
	for glob := range strings.FieldsSeq(globs) {
		if strings.HasPrefix(glob, "!") {
			continue
		}
		if !strings.Contains(glob, "/") {
			glob = "**/" + glob
		}
		if err := b.addGlob(facts.Read, dir, strings.TrimPrefix(glob, "/")); err != nil {
			return err
		}
	}
	return nil
}

// readText returns a small file without its padding, or "" when it cannot be read.
func (b *builder) readText(name string) string {
	if b.disk == nil {
		return ""
	}
	text, _ := b.disk.ReadFile(name)
	return strings.TrimSpace(strings.TrimPrefix(string(text), "\ufeff"))
}
