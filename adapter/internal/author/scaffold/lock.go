package scaffold

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/regohook/regohook/adapter/internal/usertext"
	"github.com/regohook/regohook/adapter/internal/version"
)

// The lock has no .json in its name, or stock OPA would load it.
const (
	lockPath    = ".regohook.lock"
	lockVersion = 1
)

// firstRelease has the digests for a lock from the first release, which recorded none.
//
//go:embed first_release.json
var firstRelease []byte

// lock tells the copied files from the user's, and an old or edited copy from a current one.
type lock struct {
	Version int `json:"version"`
	// Regohook is the version of the program that made the copies.
	Regohook string            `json:"regohook"`
	Minimal  bool              `json:"minimal"`
	Files    []string          `json:"files"`
	Digests  map[string]string `json:"digests"`
}

func digest(text []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(text)) }

func newLock(minimal bool, copied files) []byte {
	made := lock{lockVersion, version.Own(), minimal, slices.Sorted(maps.Keys(copied)), map[string]string{}}
	for name, text := range copied {
		made.Digests[name] = digest(text)
	}
	text, _ := json.MarshalIndent(made, "", "  ") // strings always encode
	return append(text, '\n')
}

func readLock(dir string) (lock, error) {
	var old lock
	text, err := usertext.ReadFile(filepath.Join(dir, lockPath))
	if errors.Is(err, fs.ErrNotExist) {
		return old, fmt.Errorf("there is no %s, which lists the copied files: name a folder that `regohook init` made", lockPath)
	}
	if err == nil {
		err = json.Unmarshal(text, &old)
	}
	if err == nil && old.Digests == nil {
		err = json.Unmarshal(firstRelease, &old.Digests)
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

// Outdated reports whether a repository's copies were made from another pack than this program's.
// It also gives the name of the file that says so, and the program that made them.
func Outdated(dir string) (file, copiedBy string, outdated bool) {
	found, err := readLock(dir)
	if err != nil {
		return "", "", false
	}
	copied, _ := copies(found.Minimal) // they are embedded
	outdated = len(found.Files) != len(copied) || slices.ContainsFunc(found.Files, func(name string) bool {
		return found.Digests[name] != digest(copied[name])
	})
	return lockPath, "regohook " + cmp.Or(found.Regohook, "before it recorded its version"), outdated
}
