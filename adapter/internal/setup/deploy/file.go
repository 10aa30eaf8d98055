package deploy

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/regohook/regohook/adapter/internal/atomicfile"
)

// file is one that an install writes.
type file struct {
	path string
	// public files are read by every user, whatever the administrator's umask.
	public bool
}

// write replaces the file in one step, since the agent will not start on half of one.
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
	if f.public {
		if err := atomicfile.MakePublicDir(filepath.Dir(path)); err != nil {
			return err
		}
		return atomicfile.Publish(path, text)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Rewrite(path, text)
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
