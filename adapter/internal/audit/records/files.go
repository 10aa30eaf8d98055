package records

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Files are what a list of paths stands for.
type Files struct {
	Names []string
	// Size is their length together, without that of stdin.
	Size int64
	// Stdin is read for the path Stdin.
	Stdin io.Reader
	// Progress, when set, sees the bytes that are read.
	Progress func([]byte)
}

// List replaces each folder with the files under it that have one of the extensions.
func List(paths []string, extensions ...string) (Files, error) {
	var files Files
	for _, root := range paths {
		if root == Stdin {
			files.Names = append(files.Names, root)
			continue
		}
		info, err := os.Stat(root)
		if err != nil {
			return Files{}, err
		}
		if !info.IsDir() {
			files.add(root, info)
			continue
		}
		err = fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
			path := filepath.Join(root, name)
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && slices.Contains(extensions, strings.ToLower(filepath.Ext(name))) {
				files.add(path, info)
			}
			return err
		})
		if err != nil {
			return Files{}, fmt.Errorf("read %s: %w", root, err)
		}
	}
	return files, nil
}

func (f *Files) add(name string, info fs.FileInfo) {
	f.Names, f.Size = append(f.Names, name), f.Size+info.Size()
}

// Each emits the records of every file in order, until emit returns false.
func (f Files) Each(emit func(Record) bool) error {
	for _, name := range f.Names {
		if err := f.each(name, emit); errors.Is(err, errStopped) {
			break
		} else if err != nil {
			return fmt.Errorf("read %s: %w", name, err)
		}
	}
	return nil
}

func (f Files) each(name string, emit func(Record) bool) error {
	content := f.Stdin
	if name != Stdin {
		file, err := os.Open(name)
		if errors.Is(err, fs.ErrNotExist) {
			return nil // the log was rotated since it was listed
		} else if err != nil {
			return err
		}
		defer file.Close()
		content = file
	}
	if f.Progress != nil {
		content = io.TeeReader(content, watcher(f.Progress))
	}
	return read(name, content, emit)
}

type watcher func([]byte)

func (w watcher) Write(bytes []byte) (int, error) {
	w(bytes)
	return len(bytes), nil
}
