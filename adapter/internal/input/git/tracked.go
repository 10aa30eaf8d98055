package git

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// Committed reports whether a file is tracked, with the content that it has in HEAD. Its cost does
// not grow with the repository, unless the file differs from its blob.
func (repo *Repository) Committed(abs string) bool {
	name, inside := repo.Name(abs)
	committed, err := repo.inHead(name)
	if !inside || err != nil || committed.object == "" || committed.isDir {
		return false
	}
	if repo.hashesTo(abs, committed.object) {
		return true
	}
	// A filter such as LFS stores other bytes than the file has, so only the index can tell.
	x, err := repo.readIndex()
	if err != nil {
		return false
	}
	tracked := x.entries.named(name)
	return tracked != nil && tracked[0].object == committed.object && !repo.differs(x, tracked[0])
}

// Tracks reports whether the index has a file at or below a path.
func (repo *Repository) Tracks(abs string) bool {
	name, inside := repo.Name(abs)
	x, err := repo.readIndex()
	return inside && err == nil && len(x.entries.at(name)) > 0
}

// Overlooked returns the changed files that git was told to assume unchanged. A stash resets them without saving them.
func (repo *Repository) Overlooked() (items []Item) {
	x, err := repo.readIndex()
	if err != nil {
		return nil
	}
	for _, e := range x.entries {
		if e.assumed && !repo.reader.Late() && repo.differs(x, e) {
			items = append(items, Item{Path: repo.abs(e.name), State: Changed, Root: repo.Root})
		}
	}
	return items
}

func (repo *Repository) inHead(name string) (treeEntry, error) {
	tree, err := repo.headTree()
	if err != nil {
		return treeEntry{}, err
	}
	return repo.lookUp(tree, name)
}

// hashesTo reports whether a file has a blob's content, line endings aside.
func (repo *Repository) hashesTo(abs string, blob id) bool {
	content, err := repo.reader.whole(abs, maxObjectBytes)
	return err == nil && (repo.blobID(content) == blob ||
		strings.Contains(content, "\r\n") && repo.blobID(strings.ReplaceAll(content, "\r\n", "\n")) == blob)
}

func (repo *Repository) blobID(content string) id {
	hash := repo.newHash()
	_, _ = fmt.Fprintf(hash, "blob %d\x00", len(content))
	_, _ = io.WriteString(hash, content)
	return id(hash.Sum(nil))
}

// differs reports whether the disk has content at an entry's path that the index does not.
func (repo *Repository) differs(x *index, e entry) bool {
	abs := repo.Root + "/" + e.name
	info, err := repo.reader.disk.Lstat(abs)
	switch {
	case err != nil:
		return !errors.Is(err, fs.ErrNotExist)
	case info.IsDir():
		return e.mode&modeKind != modeSubmodule && !strings.HasSuffix(e.name, "/")
	case !info.Mode().IsRegular():
		return false
	case e.conflicted:
		return true
	case uint32(info.Size()) == e.size && info.ModTime().UnixNano() == e.modified && e.modified < x.written:
		// A file as new as the index could have changed again within one tick of the clock.
		return false
	}
	return !repo.hashesTo(abs, e.object)
}

// changed returns the names of the entries that differ on disk.
func (repo *Repository) changed(x *index, tracked entries) ([]string, error) {
	const perWorker = 500
	workers := min(runtime.GOMAXPROCS(0), 1+len(tracked)/perWorker)
	names := make([][]string, workers)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for _, e := range tracked[len(tracked)*worker/workers : len(tracked)*(worker+1)/workers] {
				if !repo.reader.Late() && repo.differs(x, e) {
					names[worker] = append(names[worker], e.name)
				}
			}
		})
	}
	group.Wait()
	if repo.reader.Late() {
		return slices.Concat(names...), errTooLong
	}
	return slices.Compact(slices.Concat(names...)), nil
}

// staged returns the names of the entries in dir whose content is not that of dir's tree in HEAD.
func (repo *Repository) staged(x *index, tracked entries, dir string, tree id) ([]string, error) {
	if tree != "" && x.trees[dir] == tree {
		return nil, nil
	}
	committed, err := repo.tree(tree)
	var names []string
	for len(tracked) > 0 && err == nil {
		base, rest, _ := strings.Cut(tracked[0].name[len(dir):], "/")
		if rest == "" {
			if tracked[0].object != committed[base].object {
				names = append(names, tracked[0].name)
			}
			tracked = tracked[1:]
			continue
		}
		inside := 1
		for inside < len(tracked) && strings.HasPrefix(tracked[inside].name, dir+base+"/") {
			inside++
		}
		var subtree id
		if committed[base].isDir {
			subtree = committed[base].object
		}
		var more []string
		more, err = repo.staged(x, tracked[:inside], dir+base+"/", subtree)
		names, tracked = append(names, more...), tracked[inside:]
	}
	return slices.Compact(names), err
}
