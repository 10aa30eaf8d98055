package loss

import (
	"bytes"
	"path"
	"slices"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

const (
	// maxMoves bounds the moves that are followed through one call.
	maxMoves = 1000
	// maxCompared bounds a file that is compared with the one that would replace it.
	maxCompared = 1 << 20
)

// transfer is one file or folder that is copied or moved.
type transfer struct{ from, to string }

// transfers pairs each source of a copy or a move with where it ends up.
func (l *look) transfers(file facts.File) ([]transfer, error) {
	if file.Unknown {
		return nil, errUnknown
	}
	sources, into := []string{file.Source}, ""
	var err error
	if file.Glob {
		sources, err = l.expand(facts.File{RealPath: file.Source, Glob: true, Pattern: l.resolver.System.Pattern(file.Source, false)})
		// The analysis takes the target of many files for a folder. If it is none, each replaces the last.
		into = path.Dir(file.RealPath)
		if isDir, _ := l.resolver.IsDir(into); !isDir && !l.folders[into] {
			file.RealPath, into = into, ""
		}
	} else if l.folders[file.RealPath] && file.Found.Kind == facts.FoundNothing {
		into = file.RealPath
	}
	transfers := make([]transfer, len(sources))
	for i, source := range sources {
		if transfers[i] = (transfer{source, file.RealPath}); into != "" {
			transfers[i].to = into + "/" + path.Base(source)
		}
	}
	return transfers, err
}

// noteFolders remembers a new path that is written as mkdir writes it, and the folders above it.
func (l *look) noteFolders(file facts.File) {
	for dir := file.RealPath; file.Found.Kind == facts.FoundNothing && !l.folders[dir]; dir = path.Dir(dir) {
		l.folders[dir] = true
	}
}

// replaced returns what a transfer overwrites: in a folder, only the names that the source has too.
func (l *look) replaced(t transfer) ([]git.Item, error) {
	if t.from == t.to {
		return nil, nil
	}
	items, err := l.unsaved(t.to)
	return slices.DeleteFunc(items, func(item git.Item) bool {
		if !l.within(t.to, item.Path) { // an earlier move brought it
			return item.Path == t.from
		}
		source := rebased(item.Path, t.to, t.from)
		return item.State == git.Commits || item.Path != t.to && l.kindAt(source) == facts.FoundNothing || l.areSame(source, item.Path)
	}), err
}

func (l *look) areSame(a, b string) bool {
	if info, err := l.disk.Lstat(a); err != nil || info.Size() > maxCompared {
		return false
	}
	first, firstErr := l.disk.ReadFile(a)
	second, secondErr := l.disk.ReadFile(b)
	return firstErr == nil && secondErr == nil && bytes.Equal(first, second)
}

// move records a move, and carries along what earlier moves have put inside its source.
func (l *look) move(t transfer) {
	for i, earlier := range l.moves {
		if l.within(t.from, earlier.to) {
			l.moves[i].to = rebased(earlier.to, t.from, t.to)
		}
	}
	movedBefore := slices.ContainsFunc(l.moves, func(earlier transfer) bool { return earlier.from == t.from })
	if !movedBefore && len(l.moves) < maxMoves {
		l.moves = append(l.moves, t)
	}
}
