package git

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
)

const (
	// maxListed bounds the entries that are read of a folder that holds no tracked file. A larger
	// one, such as node_modules, is a single Item.
	maxListed = 16
	// maxDetailed is the number of Items past which no such folder is listed.
	maxDetailed = 64
)

// State says why git cannot bring something back.
type State string

// The states, the most likely to be someone's work first.
const (
	// Commits are on no other ref, or on no remote.
	Commits State = "commits"
	// Changed is a tracked file that differs from the index.
	Changed State = "changed"
	// Staged is content in the index that is not in HEAD.
	Staged    State = "staged"
	Untracked State = "untracked"
	// Unversioned is in no repository.
	Unversioned State = "unversioned"
	Ignored     State = "ignored"
)

// Item is content that no commit holds.
type Item struct {
	Path  string
	State State
	// Root is that of the repository that State speaks of, or "".
	Root string
	// Count is the number of commits, for the state Commits.
	Count int
}

// Unsaved returns what would be gone for good if all at and below a path were deleted, nested
// repositories included. After an error, the items are those found so far.
func (r *Reader) Unsaved(abs string) ([]Item, error) {
	info, err := r.disk.Lstat(abs)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	s := survey{reader: r}
	switch repo := r.Find(r.system.Abs(abs, "..")); {
	case info.IsDir() && r.at(abs) != nil:
		s.checkout(r.at(abs))
	case repo == nil:
		s.loose(nil, abs, info.IsDir(), Unversioned)
	case !info.IsDir() && repo.Committed(abs):
	default:
		name, _ := repo.Name(abs)
		committed, err := repo.inHead(name)
		if err != nil || slices.Contains(strings.Split(name, "/"), ".git") {
			return nil, errors.Join(err, errors.ErrUnsupported)
		}
		// Build output is deleted often, and the index of a large repository is slow to read.
		if committed.object == "" && repo.Ignored(abs, info.IsDir()) {
			s.loose(repo, abs, info.IsDir(), Ignored)
		} else {
			s.status(repo, name, Changed, Untracked)
		}
	}
	return s.items, s.err
}

// Status returns the items at and below a path that are in one of some states. Untracked brings
// Ignored with it, and all that deleting a nested repository would lose.
func (repo *Repository) Status(abs string, states ...State) ([]Item, error) {
	s := survey{reader: repo.reader}
	name, inside := repo.Name(abs)
	if !inside {
		return nil, errors.New("the path is outside the repository")
	}
	s.status(repo, name, states...)
	return s.items, s.err
}

// survey gathers items. It goes on after an error, and keeps the first.
type survey struct {
	reader *Reader
	items  []Item
	err    error
}

func (s *survey) failed(err error) bool {
	if s.err == nil {
		s.err = err
	}
	return err != nil
}

func (s *survey) add(repo *Repository, abs string, state State) {
	item := Item{Path: abs, State: state}
	if repo != nil {
		item.Root = repo.Root
	}
	s.items = append(s.items, item)
}

func (s *survey) status(repo *Repository, name string, states ...State) {
	x, err := repo.readIndex()
	if s.failed(err) {
		return
	}
	tracked := x.entries.at(name)
	for _, state := range states {
		var names []string
		switch state {
		case Changed:
			names, err = repo.changed(x, tracked)
		case Staged:
			var head id
			if head, err = repo.headTree(); err == nil {
				names, err = repo.staged(x, tracked, "", head)
			}
		default:
			if name == "" { // the root may be reached through a link
				s.untracked(repo, tracked, "", fs.ModeDir, false)
			} else if info, err := s.reader.disk.Lstat(repo.abs(name)); err == nil {
				s.untracked(repo, tracked, name, info.Mode().Type(), repo.Ignored(path.Dir(repo.abs(name)), true))
			}
		}
		s.failed(err)
		for _, name := range names {
			s.add(repo, repo.abs(name), state)
		}
	}
}

// untracked adds what the index lacks at and below a name. The entries include all that are there.
func (s *survey) untracked(repo *Repository, tracked entries, name string, kind fs.FileMode, inIgnored bool) {
	if !kind.IsDir() && (!kind.IsRegular() || tracked.named(name) != nil) {
		return
	}
	abs, ignored := repo.abs(name), name != "" && (inIgnored || repo.excludes(name, kind.IsDir()))
	if name != "" {
		tracked = tracked.withPrefix(name + "/")
	}
	if name != "" && len(tracked) == 0 {
		state := Untracked
		if ignored {
			state = Ignored
		}
		s.loose(repo, abs, kind.IsDir(), state)
		return
	}
	children, err := s.reader.ReadDir(abs, 0)
	s.failed(err)
	prefix := strings.TrimPrefix(name+"/", "/")
	for _, child := range children {
		if child.Name() != ".git" {
			s.untracked(repo, tracked, prefix+child.Name(), child.Type(), ignored)
		}
	}
}

// loose adds a file or a folder that holds nothing tracked: file by file if it is small.
func (s *survey) loose(repo *Repository, abs string, isDir bool, state State) {
	before, budget := len(s.items), maxListed
	if before > maxDetailed {
		budget = 0
	}
	if !s.list(repo, abs, isDir, state, &budget) {
		s.items = s.items[:before]
		s.add(repo, abs, state)
	}
}

// list reports false if there are more entries than the budget allows.
func (s *survey) list(repo *Repository, abs string, isDir bool, state State, budget *int) bool {
	if !isDir {
		s.add(repo, abs, state)
		return true
	}
	if nested := s.reader.at(abs); nested != nil {
		s.checkout(nested)
		return true
	}
	children, err := s.reader.ReadDir(abs, *budget+1)
	if *budget -= len(children); s.failed(err) || *budget < 0 {
		return false
	}
	for _, child := range children {
		if !child.IsDir() && !child.Type().IsRegular() {
			continue
		}
		childPath, childState := path.Join(abs, child.Name()), state
		if state == Untracked {
			if name, _ := repo.Name(childPath); repo.excludes(name, child.IsDir()) {
				childState = Ignored
			}
		}
		if !s.list(repo, childPath, child.IsDir(), childState, budget) {
			return false
		}
	}
	return true
}

// checkout adds what goes with a whole work tree: its history too, unless that is kept elsewhere.
func (s *survey) checkout(repo *Repository) {
	if _, err := repo.headTree(); s.failed(err) {
		return
	}
	s.status(repo, "", Changed, Staged, Untracked)
	var count int
	var err error
	if _, inside := repo.Name(repo.commonDir); inside {
		count, err = repo.unpushed()
	} else if repo.Branch() == "" {
		count, err = repo.Stranded("HEAD", nil)
	}
	if !s.failed(err) && count > 0 {
		s.items = append(s.items, Item{Path: repo.Root, State: Commits, Root: repo.Root, Count: count})
	}
}
