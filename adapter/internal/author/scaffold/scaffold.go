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

	"github.com/regohook/regohook/adapter/internal/author/fixture"
	"github.com/regohook/regohook/adapter/internal/usertext"
)

// Create writes a new repository, and lists the files that it has kept in place of its own.
// If a file of the policy is there already, it writes nothing.
func Create(dir string, minimal bool) (kept []string, _ error) {
	copied, copyErr := copies(minimal)
	all, err := starters()
	if err := errors.Join(copyErr, err, os.MkdirAll(dir, 0o755)); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()

	maps.Copy(all, copied)
	all[lockPath] = newLock(minimal, copied)
	for _, name := range append(slices.Sorted(maps.Keys(all)), fixture.DataPath) {
		switch {
		case !exists(root, name):
		case name == "README.md" || name == ".gitignore":
			kept = append(kept, name)
			delete(all, name)
		default:
			return nil, fmt.Errorf("%s exists, and nothing is overwritten: name a new folder, or refresh the copied pack with --update", name)
		}
	}
	return kept, write(root, all)
}

func exists(root *os.Root, name string) bool {
	_, err := root.Lstat(name)
	return !errors.Is(err, fs.ErrNotExist)
}

// readCopy allows for a checkout that turns line ends into CRLF, and an editor that adds a byte order mark.
func readCopy(root *os.Root, name string) ([]byte, error) {
	saved, err := root.ReadFile(name)
	return bytes.ReplaceAll(usertext.Decode(saved), []byte("\r\n"), []byte("\n")), err
}

func holds(root *os.Root, name string, text []byte) bool {
	present, err := readCopy(root, name)
	return err == nil && bytes.Equal(present, text)
}

// write saves the files that differ.
func write(root *os.Root, wanted files) error {
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if holds(root, name, wanted[name]) {
			continue
		}
		if err := errors.Join(root.MkdirAll(path.Dir(name), 0o755), root.WriteFile(name, wanted[name], 0o644)); err != nil {
			return err
		}
	}
	return nil
}
