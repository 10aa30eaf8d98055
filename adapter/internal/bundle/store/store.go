package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"github.com/regohook/regohook/adapter/internal/atomicfile"
	"github.com/regohook/regohook/adapter/internal/bundle/fetch"
	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/config"
)

const (
	formatVersion = 1

	indexName      = "index.json"
	lockName       = "lock"
	archiveSuffix  = ".tar.gz"
	preparedSuffix = ".prepared"

	maxIndexBytes = 16 << 20
	lockRetry     = 20 * time.Millisecond
)

var (
	errNotInstalled = errors.New("not installed")
	errDamaged      = errors.New("altered or damaged on disk")
)

// store is the folder of installed bundles. An archive is named by its digest and never changes,
// nor does the file prepared from a set of them, and one rename of the index puts a whole new set in
// force. So readers need no lock.
type store string

type index struct {
	Version   int               `json:"version"`
	Discovery record            `json:"discovery,omitzero"`
	Bundles   map[string]record `json:"bundles"`
}

// record outlives the bundle's place in the config, so that its serial does too.
type record struct {
	History

	// Digest names the archive, and is "" until one has been accepted.
	Digest string `json:"sha256,omitempty"`
	Serial *int64 `json:"serial,omitempty"`
	Key    string `json:"key,omitempty"`
	Origin string `json:"origin,omitempty"`
	ETag   string `json:"etag,omitempty"`
}

// History is what has come of the requests for one bundle.
type History struct {
	LastRequest time.Time `json:"last_request,omitzero"`
	// LastContact is when the server last offered the installed bundle, or confirmed it.
	LastContact  time.Time `json:"last_contact,omitzero"`
	LastDownload time.Time `json:"last_download,omitzero"`
	Activated    time.Time `json:"activated,omitzero"`
	Size         int       `json:"size,omitempty"`
	// LastError says why the last request failed, and HTTPCode with what status, if any.
	LastError string `json:"last_error,omitempty"`
	HTTPCode  int    `json:"http_code,omitempty"`
}

func storeOf(settings config.Config) (store, error) {
	if settings.StateDir == "" {
		return "", errors.New("there is no directory to keep bundles in: set persistence_directory")
	}
	return store(filepath.Join(settings.StateDir, "bundles")), nil
}

func (s store) path(name string) string { return filepath.Join(string(s), name) }

func (s store) archivePath(digest string) string {
	return s.path(filepath.Base(digest) + archiveSuffix)
}

// readIndex returns an empty index with any error.
func (s store) readIndex() (index, error) {
	empty := index{Version: formatVersion, Bundles: map[string]record{}}
	text, err := fetch.ReadFile(s.path(indexName), maxIndexBytes)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return empty, nil
	} else if err != nil {
		return empty, err
	}
	var read index
	switch err := json.Unmarshal(text, &read); {
	case read.Version > formatVersion:
		return empty, fmt.Errorf("%s has format version %d, and this regohook reads version %d: upgrade regohook", s, read.Version, formatVersion)
	case err != nil || read.Version != formatVersion || read.Bundles == nil:
		return empty, fmt.Errorf("%s was %w: run `regohook sync`", s.path(indexName), errDamaged)
	}
	return read, nil
}

// load verifies an installed archive afresh: the index is no stand-in for the signature.
func (s store) load(spec opaconfig.Bundle, entry record) (*Verified, error) {
	if entry.Digest == "" {
		return nil, errNotInstalled
	}
	archive, err := fetch.ReadFile(s.archivePath(entry.Digest), spec.MaxBytes)
	if err != nil {
		return nil, err
	}
	if digest(archive) != entry.Digest {
		return nil, errDamaged
	}
	verified, err := Verify(spec, archive, entry.Key)
	if err == nil {
		err = verified.checkSerial(entry.Serial)
	}
	if err != nil {
		return nil, err
	}
	return verified, nil
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// lock makes writers take turns. The system releases it when a process dies.
func (s store) lock(ctx context.Context) (unlock func(), err error) {
	if err := atomicfile.MakePublicDir(string(s)); err != nil {
		return nil, err
	}
	// Whoever can open the file can hold the lock, so only the owner may.
	lock := flock.New(s.path(lockName), flock.SetPermissions(0o600))
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		if ctx.Err() != nil {
			err = fmt.Errorf("another sync is still running: %w", context.Cause(ctx))
		}
		return nil, err
	}
	return func() { _ = lock.Close() }, nil
}

// writeArchive dates the file a moment back. A prepared file rests on that date, in whole seconds
// so that it survives in a machine image, and any later write must change it.
func (s store) writeArchive(archive []byte) error {
	path := s.archivePath(digest(archive))
	if err := atomicfile.Publish(path, archive); err != nil {
		return err
	}
	return os.Chtimes(path, time.Time{}, time.Now().Add(-2*time.Second))
}

// writeIndex puts a set in force, once its files are in place. The lock must be held.
func (s store) writeIndex(next index) error {
	text, err := json.MarshalIndent(next, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Publish(s.path(indexName), append(text, '\n'))
}

// sweep removes the archives that the index on disk does not name, every prepared file but the one
// at that path, and what a killed run left.
func (s store) sweep(prepared string) {
	current, err := s.readIndex()
	if err != nil {
		return
	}
	kept := map[string]bool{prepared: true, s.archivePath(current.Discovery.Digest): true}
	for _, entry := range current.Bundles {
		kept[s.archivePath(entry.Digest)] = true
	}
	files, _ := os.ReadDir(string(s))
	for _, file := range files {
		name := file.Name()
		ours := strings.HasSuffix(name, archiveSuffix) || strings.HasSuffix(name, preparedSuffix) || strings.HasPrefix(name, atomicfile.DraftPrefix)
		if ours && !kept[s.path(name)] {
			_ = os.Remove(s.path(name)) // the next run tries again
		}
	}
}
