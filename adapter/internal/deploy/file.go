package deploy

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// file is one that an install writes.
type file struct {
	path string
	// public files are read by every user, whatever the administrator's umask.
	public bool
}

// write replaces the file in one step, since the client will not start on half of one.
// It keeps the mode and owner, and writes through a link, as a dotfile manager needs.
func (f file) write(text []byte, out Reporter) error {
	before, err := os.ReadFile(f.path)
	action := "updated"
	switch {
	case err != nil:
		action = "created"
	case bytes.Equal(before, text) && (!f.public || isPublic(f.path)):
		out.Step("unchanged", f.path)
		return nil
	}
	if err := f.replace(text); err != nil {
		return fmt.Errorf("write %s: %w", f.path, err)
	}
	out.Step(action, f.path)
	return nil
}

func (f file) replace(text []byte) error {
	path := f.path
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	} else if _, err := os.Readlink(path); err == nil {
		return errors.New("it is a link to nothing: mend or remove it")
	}
	create := func(dir string) error { return os.MkdirAll(dir, 0o777) }
	if f.public {
		create = makeFolder
	}
	if err := create(filepath.Dir(path)); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".regohook-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	mode := fs.FileMode(0o644)
	if earlier, err := os.Stat(path); err == nil && !f.public {
		mode = earlier.Mode().Perm()
		keepOwner(draft, earlier)
	}
	_, err = draft.Write(text)
	if err := errors.Join(err, draft.Chmod(mode), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

func (f file) remove(out Reporter) error {
	err := os.Remove(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err == nil {
		out.Step("removed", f.path)
	}
	return err
}

// makeFolder creates a folder, and those above it, that every user can read.
func makeFolder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return err
	}
	if err := makeFolder(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return os.Chmod(dir, 0o755)
}
