// Package spool keeps lines on disk for many processes at once, under a size cap, and
// remembers which of them have been delivered.
//
// The lines are in numbered segment files. A segment never changes its name and only grows,
// so a place in it stays valid, and nothing depends on the clock.
package spool

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/uuid"
)

const (
	dirMode  = 0o700
	fileMode = 0o600

	segmentSuffix = ".jsonl"
	numberDigits  = 10
)

// Dir is a spool's folder.
type Dir string

func (d Dir) path(name string) string { return filepath.Join(string(d), name) }

// segment is one file of lines.
type segment struct {
	name    string
	size    int64
	written time.Time
}

// segmentName has a random part, so that a place in a removed log is never taken for one in the next.
func segmentName(number int) string {
	return fmt.Sprintf("%0*d-%s%s", numberDigits, number, strings.ToLower(rand.Text()[:6]), segmentSuffix)
}

func segmentNumber(name string) (int, bool) {
	digits, _, _ := strings.Cut(name, "-")
	number, err := strconv.Atoi(digits)
	return number, err == nil && len(digits) == numberDigits && strings.HasSuffix(name, segmentSuffix)
}

// names lists the segments, oldest first. A spool that does not exist yet has none.
func (d Dir) names() ([]string, error) {
	entries, err := os.ReadDir(string(d))
	var names []string
	for _, entry := range entries {
		if _, ok := segmentNumber(entry.Name()); ok && entry.Type().IsRegular() {
			names = append(names, entry.Name())
		}
	}
	return names, ignoreAbsent(err)
}

func (d Dir) segments() ([]segment, error) {
	names, err := d.names()
	var segments []segment
	for _, name := range names {
		info, statErr := os.Stat(d.path(name))
		if statErr == nil {
			segments = append(segments, segment{name, info.Size(), info.ModTime()})
		}
		err = errors.Join(err, ignoreAbsent(statErr))
	}
	return segments, err
}

// LastWrite is when a line was last appended or the spool was touched. It is zero for never.
func (d Dir) LastWrite() (time.Time, error) {
	segments, err := d.segments()
	if len(segments) == 0 {
		return time.Time{}, err
	}
	return segments[len(segments)-1].written, err
}

var errBusy = errors.New("another process holds the lock")

// lock takes a lock that ends with its process, making the folder if need be.
func (d Dir) lock(ctx context.Context, name string, patience time.Duration) (unlock func(), err error) {
	lock := flock.New(d.path(name), flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(fileMode))
	locked, err := lock.TryLock()
	if errors.Is(err, fs.ErrNotExist) {
		if err = os.MkdirAll(string(d), dirMode); err == nil {
			locked, err = lock.TryLock()
		}
	}
	if err == nil && !locked {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		if locked, _ = lock.TryLockContext(ctx, patience/200); !locked {
			err = errBusy
		}
	}
	return func() { _ = lock.Unlock() }, err
}

// ID is a random name for this spool, made on first use.
func (d Dir) ID() (string, error) {
	const name = "id"
	id, err := os.ReadFile(d.path(name))
	if len(id) == 0 {
		unlock, _ := d.lock(context.Background(), writeLock, writePatience) // without it, the write tells
		defer unlock()
		if id, err = os.ReadFile(d.path(name)); len(id) == 0 {
			id = []byte(uuid.NewString())
			err = d.replace(name, id)
		}
	}
	return strings.TrimSpace(string(id)), err
}

// replace writes a small file so that a reader sees the old text or the new.
func (d Dir) replace(name string, text []byte) error {
	next := d.path(name + ".next")
	if err := os.WriteFile(next, text, fileMode); err != nil {
		return err
	}
	return os.Rename(next, d.path(name))
}

func ignoreAbsent(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
