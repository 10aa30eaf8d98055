// Package git reads a repository's own files: its config, refs, objects, index and ignore rules.
//
// It starts no process and writes nothing, so no filter, hook or fsmonitor can run. Whatever it
// cannot read is an error, never a guess. Paths are absolute, clean and have forward slashes.
package git

import (
	"crypto/sha1"
	"crypto/sha256"
	"errors"
	"hash"
	"io"
	"path"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/input/paths"
)

const (
	// MaxTime bounds all that one Reader looks at.
	MaxTime      = 2 * time.Second
	maxPathBytes = 4096
)

var (
	errTooLong = errors.New("the look took too long")
	errCorrupt = errors.New("a file of the repository is corrupt, or over its limit")
)

// Reader finds repositories. It serves one call, and caches what it reads.
type Reader struct {
	disk      paths.Disk
	system    paths.System
	home      string
	variables map[string]string
	deadline  time.Time
	roots     map[string]*Repository
	inflater  io.Reader
}

// NewReader returns a reader, which finds nothing if disk is nil. The home and the environment's
// variables locate the user's own config.
func NewReader(disk paths.Disk, system paths.System, home string, variables map[string]string) *Reader {
	return &Reader{
		disk: disk, system: system, home: home, variables: variables,
		deadline: time.Now().Add(MaxTime), roots: map[string]*Repository{},
	}
}

// Late reports whether MaxTime has passed.
func (r *Reader) Late() bool { return time.Now().After(r.deadline) }

// Repository is one work tree, with the files that git keeps for it.
type Repository struct {
	// Root is the top of the work tree.
	Root string

	reader *Reader
	// gitDir is this work tree's own folder, and commonDir the one that all work trees share.
	gitDir, commonDir string

	// These are read when they are first needed.
	local, config Config
	packedRefs    map[string]id
	head          id
	stores        []*store
	trees         map[id]map[string]treeEntry
	index         *index
	ignores       map[string][]ignoreRule
}

// Find returns the innermost repository at or around a path, or nil. It follows no link in the
// path, so pass a file's real path.
func (r *Reader) Find(abs string) *Repository {
	if r.disk == nil || len(abs) > maxPathBytes || r.system == paths.Windows && strings.HasPrefix(abs, "//") {
		return nil
	}
	for dir, below := abs, ""; dir != below; dir, below = r.system.Abs(dir, ".."), dir {
		if repo := r.at(dir); repo != nil {
			return repo
		}
	}
	return nil
}

// at returns the repository whose root is dir, or nil.
func (r *Reader) at(dir string) *Repository {
	repo, known := r.roots[dir]
	if known {
		return repo
	}
	gitDir := path.Join(dir, ".git")
	if info, err := r.disk.Stat(gitDir); err == nil {
		if !info.IsDir() { // a worktree or a submodule
			gitDir = r.system.Abs(dir, strings.TrimPrefix(r.line(gitDir), "gitdir: "))
		}
		repo = r.Open(dir, gitDir)
	}
	r.roots[dir] = repo
	return repo
}

// Open returns the repository that git uses when it is given a work tree and a --git-dir.
func (r *Reader) Open(root, gitDir string) *Repository {
	return &Repository{
		Root: root, reader: r, gitDir: gitDir, commonDir: r.system.Abs(gitDir, r.line(gitDir+"/commondir")),
		trees: map[id]map[string]treeEntry{}, ignores: map[string][]ignoreRule{},
	}
}

// text returns a small file, or "" when it cannot be read.
func (r *Reader) text(name string) string {
	if r.disk == nil {
		return ""
	}
	text, _ := r.disk.ReadFile(name)
	return strings.TrimPrefix(string(text), "\ufeff")
}

func (r *Reader) line(name string) string { return strings.TrimSpace(r.text(name)) }

// Name returns a path as git names it: from the root, which is itself "".
func (repo *Repository) Name(abs string) (name string, inside bool) {
	rest, inside := repo.reader.system.Within(repo.Root, abs)
	return strings.TrimPrefix(rest, "/"), inside
}

func (repo *Repository) abs(name string) string { return path.Join(repo.Root, name) }

func (repo *Repository) newHash() hash.Hash {
	if repo.LocalConfig().Get("extensions.objectformat") == "sha256" {
		return sha256.New()
	}
	return sha1.New()
}
