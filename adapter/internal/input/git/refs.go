package git

import (
	"errors"
	"io/fs"
	"path"
	"strconv"
	"strings"
)

const (
	// maxLinks bounds a chain of symbolic refs, or of tags.
	maxLinks = 5
	// reftableHead stands in HEAD when the refs are kept in binary tables, which are not read.
	reftableHead = ".invalid"
)

var errUnknownRevision = errors.New("no such revision")

// Branch returns the branch that is checked out, or "".
func (repo *Repository) Branch() string {
	if branch, ok := strings.CutPrefix(repo.reader.line(repo.gitDir+"/HEAD"), "ref: refs/heads/"); ok && branch != reftableHead {
		return branch
	}
	return ""
}

// HasRef reports whether a ref exists, by its full name.
func (repo *Repository) HasRef(name string) bool { return repo.ref(name) != "" }

// ref returns what a ref points at, or "".
func (repo *Repository) ref(name string) id {
	for range maxLinks {
		dir := repo.gitDir
		if strings.HasPrefix(name, "refs/") {
			dir = repo.commonDir
		}
		if strings.Contains(name, "..") {
			break
		}
		text := repo.reader.line(dir + "/" + name)
		if text == "" {
			return repo.packed()[name]
		}
		target, symbolic := strings.CutPrefix(text, "ref: ")
		if !symbolic {
			return parseID(text)
		}
		name = target
	}
	return ""
}

func (repo *Repository) packed() map[string]id {
	if repo.packedRefs == nil {
		repo.packedRefs = map[string]id{}
		text, _ := repo.reader.whole(repo.commonDir+"/packed-refs", maxFileBytes) // an unknown ref proves nothing
		for line := range strings.Lines(text) {
			if digits, name, ok := strings.Cut(strings.TrimSpace(line), " "); ok && digits != "#" {
				repo.packedRefs[name] = parseID(digits)
			}
		}
	}
	return repo.packedRefs
}

// refs returns the refs below some folders such as refs/heads, but not the symbolic ones.
func (repo *Repository) refs(folders ...string) (map[string]id, error) {
	refs := map[string]id{}
	for name, target := range repo.packed() {
		for _, folder := range folders {
			if strings.HasPrefix(name, folder+"/") {
				refs[name] = target
			}
		}
	}
	for ; len(folders) > 0; folders = folders[1:] {
		entries, err := repo.reader.ReadDir(repo.commonDir+"/"+folders[0], 0)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for _, entry := range entries {
			if name := path.Join(folders[0], entry.Name()); entry.IsDir() {
				folders = append(folders, name)
			} else if target := parseID(repo.reader.line(repo.commonDir + "/" + name)); target != "" {
				refs[name] = target
			}
		}
	}
	return refs, nil
}

// Knows reports whether a revision names a commit.
func (repo *Repository) Knows(revision string) bool {
	_, err := repo.resolve(revision)
	return err == nil
}

// resolve reads the usual forms of a revision: a ref, @{upstream} or a hash, then any ~ and ^.
func (repo *Repository) resolve(revision string) (commit, error) {
	end := strings.IndexAny(revision+"~", "~^")
	c, err := repo.commit(repo.named(revision[:end]))
	for steps := revision[end:]; steps != "" && err == nil; {
		end := 1 + strings.IndexAny(steps[1:]+"~", "~^")
		count := 1
		if end > 1 {
			count, err = strconv.Atoi(steps[1:end])
		}
		generations, parent := count, 1
		if steps[0] == '^' {
			generations, parent = min(count, 1), count
		}
		for ; generations > 0 && err == nil; generations-- {
			if parent > len(c.parents) {
				return commit{}, errUnknownRevision
			}
			c, err = repo.commit(c.parents[parent-1])
		}
		steps = steps[end:]
	}
	return c, err
}

func (repo *Repository) named(name string) id {
	switch name {
	case "@":
		name = "HEAD"
	case "@{u}", "@{upstream}":
		section := "branch." + repo.Branch()
		name = repo.Config().Get(section+".remote") + strings.TrimPrefix(repo.Config().Get(section+".merge"), "refs/heads")
	}
	for _, full := range []string{name, "refs/" + name, "refs/tags/" + name, "refs/heads/" + name, "refs/remotes/" + name, "refs/remotes/" + name + "/HEAD"} {
		if target := repo.ref(full); target != "" {
			return target
		}
	}
	return repo.complete(strings.ToLower(name))
}

// headTree returns the tree of HEAD, or "" on a branch that has no commit yet.
func (repo *Repository) headTree() (id, error) {
	if repo.head != "" {
		return repo.head, nil
	}
	head := repo.ref("HEAD")
	if head == "" && repo.Branch() != "" {
		return "", nil
	}
	c, err := repo.commit(head)
	repo.head = c.tree
	return c.tree, err
}

// Holds reports whether a revision has something at a path, or a file in the way of it.
func (repo *Repository) Holds(revision, abs string) (bool, error) {
	c, err := repo.resolve(revision)
	if err != nil {
		return false, err
	}
	name, _ := repo.Name(abs)
	entry, err := repo.lookUp(c.tree, name)
	return entry.object != "", err
}
