// Package atomicfile writes files that other processes, and other users, read at any moment.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// DraftPrefix starts the name of a file that is being written. A crash can leave one behind.
const DraftPrefix = ".partial-"

// Publish replaces a file in one step with one that every user can read, whatever the umask.
// Neither a reader nor a crash sees half of it.
func Publish(path string, content []byte) error {
	return replace(path, content, func(draft *os.File) error { return draft.Chmod(0o644) })
}

// Rewrite is Publish, except that a file which exists keeps its mode and owner.
func Rewrite(path string, content []byte) error {
	earlier, err := os.Stat(path)
	if err != nil {
		return Publish(path, content)
	}
	return replace(path, content, func(draft *os.File) error {
		keepOwner(draft, earlier)
		return draft.Chmod(earlier.Mode().Perm())
	})
}

func replace(path string, content []byte, setAccess func(draft *os.File) error) error {
	dir := filepath.Dir(path)
	draft, err := os.CreateTemp(dir, DraftPrefix)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(content)
	if err := errors.Join(err, setAccess(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // Windows cannot sync a folder, and need not
		_ = folder.Close()
	}
	return nil
}

// MakePublicDir creates the missing folders of a path readable by every user, whatever the umask.
func MakePublicDir(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return err
	}
	if err := MakePublicDir(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.MkdirAll(path, 0o755); err != nil {
		return err
	}
	return os.Chmod(path, 0o755)
}
