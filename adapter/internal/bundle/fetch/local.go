package fetch

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// readLocal returns an archive as it is, and a directory packed into one.
func readLocal(path string, maxBytes int64) ([]byte, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return ReadFile(path, maxBytes)
	}
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	packed, left := tar.NewWriter(compressed), maxBytes
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err == nil && entry.IsDir() && entry.Name() == ".git":
			return fs.SkipDir
		case err != nil || entry.IsDir():
			return err
		}
		content, err := ReadFile(filepath.Join(path, name), maxBytes)
		if err != nil {
			return err
		}
		if left -= int64(len(content)); left < 0 {
			return tooLarge(maxBytes)
		}
		if err := packed.WriteHeader(&tar.Header{Name: "/" + name, Mode: 0o644, Size: int64(len(content))}); err != nil {
			return err
		}
		_, err = packed.Write(content)
		return err
	})
	err = errors.Join(err, packed.Close(), compressed.Close())
	return archive.Bytes(), err
}

// ReadFile reads a regular file of at most maxBytes. It never waits on a FIFO.
func ReadFile(path string, maxBytes int64) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a regular file", path)
	case info.Size() > maxBytes:
		return nil, tooLarge(maxBytes)
	}
	return os.ReadFile(path)
}
