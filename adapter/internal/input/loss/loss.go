// Package loss states what a call would delete, overwrite or discard that exists nowhere else.
//
// It looks only where the call changes something. Whether the loss matters is for rules to say.
package loss

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/git"
	"github.com/regohook/regohook/adapter/internal/input/paths"
)

// maxStated bounds the unsaved items in the facts of one call.
const maxStated = 200

// look holds what is known of one call.
type look struct {
	facts        *facts.Facts
	disk         paths.Disk
	resolver     *paths.Resolver
	repositories *git.Reader
	call         *ambient.Call

	// firstChange is the first command after which the disk may no longer be as it is now.
	firstChange int
	// moves, folders and droppedRefs are what the call has moved, made and deleted so far.
	moves       []transfer
	folders     map[string]bool
	droppedRefs []string
	stated      int
}

// State fills in files[].found and discards.
func State(call *ambient.Call, repositories *git.Reader) {
	l := look{call: call, facts: call.Facts, disk: call.Disk, resolver: call.Resolver, repositories: repositories, folders: map[string]bool{}}
	l.addExtracted()
	l.firstChange = firstChange(l.facts)
	l.stateFiles()
	for i, command := range l.facts.Commands {
		if command.Program == "git" && !command.Remote {
			l.stateDiscard(i)
		}
	}
}

// describe turns items into facts, the most likely to be someone's work first. It reports false if some are left out.
func (l *look) describe(items []git.Item) (unsaved []facts.Unsaved, all bool) {
	order := []git.State{git.Commits, git.Changed, git.Staged, git.Untracked, git.Unversioned, git.Ignored}
	slices.SortFunc(items, func(a, b git.Item) int {
		return cmp.Or(slices.Index(order, a.State)-slices.Index(order, b.State), strings.Compare(a.Path, b.Path))
	})
	seen := map[string]bool{}
	for _, item := range items {
		if seen[item.Path] {
			continue
		}
		// Past the limit, a path still states its first item, so that earlier paths cannot hide it.
		if l.stated >= maxStated && len(unsaved) > 0 {
			return unsaved, false
		}
		one := facts.Unsaved{Path: item.Path, State: string(item.State), Kind: facts.FoundFile, Repository: item.Root, Commits: item.Count}
		if info, err := l.disk.Lstat(item.Path); err == nil {
			one.Created = paths.Created(item.Path, info)
			switch {
			case info.IsDir():
				one.Kind = facts.FoundDirectory
			case info.Size() == 0 && (item.State == git.Untracked || item.State == git.Ignored):
				continue
			case info.Mode()&0o100 != 0:
				one.Kind = facts.FoundProgram
			}
		}
		unsaved, seen[item.Path] = append(unsaved, one), true
		l.stated++
	}
	return unsaved, true
}

func (l *look) kindAt(abs string) string {
	switch info, err := l.disk.Lstat(abs); {
	case isAbsent(err):
		return facts.FoundNothing
	case err != nil:
		return ""
	case info.IsDir():
		return facts.FoundDirectory
	case info.Mode().IsRegular():
		return facts.FoundFile
	case info.Mode()&fs.ModeSymlink != 0:
		return facts.FoundLink
	}
	return facts.FoundOther
}

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func (l *look) within(dir, abs string) bool {
	_, inside := l.resolver.System.Within(dir, abs)
	return inside
}

// rebased returns where a path below from would be below to.
func rebased(abs, from, to string) string { return path.Join(to, abs[min(len(from), len(abs)):]) }
