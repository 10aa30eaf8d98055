package loss

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

var errUnknown = errors.New("it cannot be known what would be lost")

// use is a path as one command reads or deletes it.
type use struct {
	command      int
	access, path string
}

func (l *look) stateFiles() {
	uses, writers := map[use]bool{}, map[int]bool{}
	for _, file := range l.facts.Files {
		uses[use{file.Command, file.Access, file.Path}], uses[use{file.Command, file.Access, file.RealPath}] = true, true
		writers[file.Command] = writers[file.Command] || file.Access == facts.Write
	}
	for i := range l.facts.Files {
		file := &l.facts.Files[i]
		if file.Access != facts.Write && file.Access != facts.Delete || file.Remote || l.resolver.OnNetwork(file.RealPath) || l.repositories.Late() {
			continue
		}
		if !file.Glob && !file.Unknown {
			file.Found.Kind = l.kindAt(file.RealPath)
		}
		var items []git.Item
		var err error
		switch {
		case file.Access == facts.Write:
			items, err = l.written(*file, uses[use{file.Command, facts.Delete, file.Source}])
		case writers[file.Command] && uses[use{file.Command, facts.Read, file.Path}]: // it is moved, or packed away
		case file.Command >= 0 && l.facts.Commands[file.Command].Program == "git": // facts.discards has what git deletes
			continue
		default:
			items, err = l.deleted(*file)
		}
		unsaved, all := l.describe(items)
		file.Found.Unsaved, file.Found.Complete = unsaved, all && err == nil && file.Command <= l.firstChange
	}
}

func (l *look) deleted(file facts.File) ([]git.Item, error) {
	// A path that ends in {} stands for what find picks by a test such as -mtime, which could be any file below it.
	if start, picked := strings.CutSuffix(file.RealPath, "/{}"); picked && file.Unknown && !l.findsEmpty() {
		items, _ := l.unsaved(start)
		return items, errUnknown
	}
	if listed, ok := l.listedFor(file); ok {
		items, _ := l.deleted(listed)
		return items, errUnknown
	}
	names, err := l.expand(file)
	var items []git.Item
	for _, name := range names {
		if l.repositories.Late() {
			return items, errUnknown
		}
		if file.Recursive || l.kindAt(name) != facts.FoundDirectory {
			more, moreErr := l.unsaved(name)
			items, err = append(items, slices.DeleteFunc(more, l.isSpareCopy)...), cmp.Or(err, moreErr)
		}
	}
	return items, err
}

// isSpareCopy is true of a file such as app.py.bak whose content is that of app.py in the last commit.
func (l *look) isSpareCopy(item git.Item) bool {
	ending := path.Ext(item.Path)
	if item.Root == "" || !slices.Contains([]string{".bak", ".backup", ".old", ".copy"}, ending) {
		return false
	}
	repo, text := l.repositories.Find(item.Path), l.call.Read(item.Path, maxCompared)
	return repo != nil && text != "" && text == repo.CommittedText(strings.TrimSuffix(item.Path, ending))
}

// listedFor returns the pattern behind an unknown path, as in `ls *.md | xargs rm`.
func (l *look) listedFor(file facts.File) (facts.File, bool) {
	if !file.Unknown || file.Access != facts.Delete || !slices.ContainsFunc(l.facts.Gaps, func(gap facts.Gap) bool {
		return gap.Command == file.Command && slices.Contains(gap.From, "ls") && !slices.Contains(gap.From, "grep")
	}) {
		return file, false
	}
	for _, listed := range slices.Backward(l.facts.Files) {
		if listed.Access == facts.List && listed.Command < file.Command {
			listed.Recursive = file.Recursive
			return listed, listed.Glob && !listed.Remote
		}
	}
	return file, false
}

func (l *look) findsEmpty() bool {
	return slices.ContainsFunc(l.facts.Commands, func(command facts.Command) bool { return slices.Contains(command.Args, "-empty") })
}

// unsaved returns what is at and below a path once the call's earlier moves are made.
func (l *look) unsaved(abs string) ([]git.Item, error) {
	items, err := l.repositories.Unsaved(abs)
	for _, move := range l.moves {
		items = slices.DeleteFunc(items, func(item git.Item) bool { return l.within(move.from, item.Path) })
	}
	for _, move := range l.moves {
		if l.within(abs, move.to) {
			more, moreErr := l.repositories.Unsaved(move.from)
			items, err = append(items, more...), cmp.Or(err, moreErr)
		}
	}
	return items, err
}

// written returns what a write replaces, and notes a move for the commands after it.
func (l *look) written(file facts.File, moved bool) (items []git.Item, err error) {
	if file.Source == "" {
		if !file.Overwrites {
			l.noteFolders(file)
			return nil, nil
		}
		file.Recursive = false
		return l.deleted(file)
	}
	// A copy writes through a link, but these replace the link itself.
	if (moved || file.Command >= 0 && l.facts.Commands[file.Command].Program == "ln") && l.kindAt(file.Path) == facts.FoundLink {
		return nil, nil
	}
	transfers, err := l.transfers(file)
	for _, t := range transfers {
		if l.repositories.Late() {
			return items, errUnknown
		}
		if file.Overwrites {
			more, moreErr := l.replaced(t)
			items, err = append(items, more...), cmp.Or(err, moreErr)
		}
		if moved {
			l.move(t)
		}
	}
	return items, err
}
