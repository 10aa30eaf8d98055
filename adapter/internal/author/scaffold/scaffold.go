// Package scaffold starts a policy repository, and keeps its copy of the pack up to date.
package scaffold

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/author/fixture"
)

// Changes lists files by what was done to them.
type Changes struct {
	Written, Removed, Kept []string
}

// Create writes a new repository. If a file of the policy is there already, it writes nothing.
func Create(dir string, minimal bool) (Changes, error) {
	copied, copyErr := copies(minimal)
	all, err := starters()
	if err := errors.Join(copyErr, err, os.MkdirAll(dir, 0o755)); err != nil {
		return Changes{}, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return Changes{}, err
	}
	defer root.Close()

	maps.Copy(all, copied)
	all[lockPath] = newLock(minimal, copied)
	var changes Changes
	for _, name := range append(slices.Sorted(maps.Keys(all)), fixture.DataPath) {
		switch {
		case !exists(root, name):
		case name == "README.md" || name == ".gitignore":
			changes.Kept = append(changes.Kept, name)
			delete(all, name)
		default:
			return Changes{}, fmt.Errorf("%s exists, and nothing is overwritten: name a new folder, or refresh the copied pack with --update", name)
		}
	}
	changes.Written, err = write(root, all)
	return changes, err
}

// Update replaces the copied files with this program's, and removes those that it no longer has.
func Update(dir string) (Changes, error) {
	old, err := readLock(dir)
	if err != nil {
		return Changes{}, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return Changes{}, err
	}
	defer root.Close()
	copied, err := copies(old.Minimal)
	if err != nil {
		return Changes{}, err
	}
	for _, name := range slices.Sorted(maps.Keys(copied)) {
		if !slices.Contains(old.Files, name) && exists(root, name) && !holds(root, name, copied[name]) {
			return Changes{}, fmt.Errorf("%s is yours, and the pack now has a file of that name: rename it", name)
		}
	}

	var changes Changes
	if changes.Written, err = write(root, copied); err != nil {
		return changes, err
	}
	for _, name := range old.Files {
		if copied[name] != nil || !strings.HasPrefix(path.Clean(name), "claude/") || !exists(root, name) {
			continue
		}
		if err := root.Remove(name); err != nil {
			return changes, err
		}
		changes.Removed = append(changes.Removed, name)
	}
	_, err = write(root, files{lockPath: newLock(old.Minimal, copied)})
	return changes, err
}

func exists(root *os.Root, name string) bool {
	_, err := root.Lstat(name)
	return !errors.Is(err, fs.ErrNotExist)
}

// holds allows for a checkout that turns line ends into CRLF.
func holds(root *os.Root, name string, text []byte) bool {
	present, err := root.ReadFile(name)
	return err == nil && bytes.Equal(bytes.ReplaceAll(present, []byte("\r\n"), []byte("\n")), text)
}

// write saves the files that differ, and lists them.
func write(root *os.Root, wanted files) ([]string, error) {
	var written []string
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if holds(root, name, wanted[name]) {
			continue
		}
		if err := errors.Join(root.MkdirAll(path.Dir(name), 0o755), root.WriteFile(name, wanted[name], 0o644)); err != nil {
			return written, err
		}
		written = append(written, name)
	}
	return written, nil
}
