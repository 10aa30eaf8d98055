package scaffold

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// The lock has no .json in its name, or stock OPA would load it.
const (
	lockPath    = ".regohook.lock"
	lockVersion = 1
)

// lock tells the copied files from the user's.
type lock struct {
	Version int      `json:"version"`
	Minimal bool     `json:"minimal"`
	Files   []string `json:"files"`
}

func newLock(minimal bool, copied files) []byte {
	text, _ := json.MarshalIndent(lock{lockVersion, minimal, slices.Sorted(maps.Keys(copied))}, "", "  ") // strings always encode
	return append(text, '\n')
}

func readLock(dir string) (lock, error) {
	var old lock
	text, err := os.ReadFile(filepath.Join(dir, lockPath))
	if errors.Is(err, fs.ErrNotExist) {
		return old, fmt.Errorf("there is no %s, which lists the copied files: name a folder that `regohook init` made", lockPath)
	}
	if err == nil {
		err = json.Unmarshal(text, &old)
	}
	if err != nil {
		return old, fmt.Errorf("read %s: %w", lockPath, err)
	}
	if old.Version != lockVersion {
		return old, fmt.Errorf("%s has version %d, and this program reads %d: use a newer regohook", lockPath, old.Version, lockVersion)
	}
	return old, nil
}

// Copied lists the files of a repository that are copies. A folder that Create did not make has none.
func Copied(dir string) []string {
	found, _ := readLock(dir)
	return found.Files
}
