package session

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"github.com/regohook/regohook/adapter/internal/atomicfile"
	"github.com/regohook/regohook/adapter/internal/config"
)

// Keep is how long an idle session is remembered: a day more than Claude Code keeps one to resume.
const Keep = 31 * 24 * time.Hour

const (
	stateName = "state.json"
	lockName  = "lock"
	// sweptName is a file whose time is that of the last removal of old sessions.
	sweptName = "swept"
	lockRetry = 2 * time.Millisecond
)

// Folder holds one session's memory. The zero value is no memory.
type Folder struct {
	path string
	// served is true for the service's folders, which their accounts may read but not list or change.
	served bool
}

// Own is the folder in which this account's hooks remember a session.
func Own(settings config.Config, id string) Folder {
	return folderIn(settings.OwnStateDir(), "sessions", id, false)
}

// Served is the folder in which the service remembers a session of one account. Over HTTP uid is empty.
func Served(settings config.Config, uid, id string) Folder {
	if id == "" {
		return Folder{}
	}
	return folderIn(settings.StateDir, "served-sessions", uid+" "+id, true)
}

func folderIn(stateDir, kind, id string, served bool) Folder {
	if stateDir == "" || id == "" {
		return Folder{}
	}
	return Folder{filepath.Join(stateDir, kind, digest(id)), served}
}

// Read returns the state. One that is missing has no Version, and one that is damaged is also Lost.
func (f Folder) Read() State {
	if f.path == "" {
		return State{}
	}
	text, err := os.ReadFile(filepath.Join(f.path, stateName))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return State{}
	}
	var state State
	if err != nil || json.Unmarshal(text, &state) != nil || state.Version != formatVersion {
		return State{Lost: true}
	}
	return state
}

// Change replaces the state in one step, while no other call can. A crash leaves the old or the new.
func (f Folder) Change(ctx context.Context, change func(*State) error) error {
	unlock, err := f.lock(ctx)
	if err != nil {
		return fmt.Errorf("the session's memory cannot be written: %w", err)
	}
	defer unlock()
	state := f.Read()
	if err := change(&state); err != nil {
		return err
	}
	if state.Seen = time.Now().Unix(); state.Version == 0 {
		state.Version, state.Started = formatVersion, state.Seen
	}
	text, err := json.Marshal(state)
	if err == nil {
		err = f.replace(stateName, text)
	}
	if err != nil {
		return fmt.Errorf("the session's memory cannot be written: %w", err)
	}
	return nil
}

// replace does not wait for the disk, as package atomicfile would: a call is waiting.
func (f Folder) replace(name string, text []byte) error {
	draft := filepath.Join(f.path, atomicfile.DraftPrefix+name)
	if err := os.WriteFile(draft, text, 0o600); err != nil {
		return err
	}
	if f.served && name == stateName {
		_ = os.Chmod(draft, 0o644) // a hook that cannot read it takes it for lost
	}
	return os.Rename(draft, filepath.Join(f.path, name))
}

func (f Folder) lock(ctx context.Context) (unlock func(), err error) {
	if f.path == "" {
		return nil, errors.New("the event has no session_id, or the account no state directory")
	}
	if _, err := os.Stat(f.path); err != nil {
		if err := f.create(); err != nil {
			return nil, err
		}
	}
	lock := flock.New(filepath.Join(f.path, lockName))
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	return func() { _ = lock.Unlock() }, nil // closing the file frees it in any case
}

func (f Folder) create() error {
	all, mode := filepath.Dir(f.path), fs.FileMode(0o700)
	if f.served {
		mode = 0o711
	}
	if err := atomicfile.MakePublicDir(filepath.Dir(all)); err != nil {
		return err
	}
	for _, dir := range []string{all, f.path} {
		// Chmod, because of the umask.
		if err := cmp.Or(os.MkdirAll(dir, mode), os.Chmod(dir, mode)); err != nil {
			return err
		}
	}
	if swept := filepath.Join(all, sweptName); olderThan(swept, 24*time.Hour) && os.WriteFile(swept, []byte("\n"), 0o600) == nil {
		removeOlder(all, Keep)
	}
	return nil
}

// olderThan is also true of a file that does not exist.
func olderThan(path string, age time.Duration) bool {
	info, err := os.Stat(path)
	return err != nil || time.Since(info.ModTime()) > age
}

// removeOlder leaves what it cannot remove for the next time.
func removeOlder(dir string, age time.Duration) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); olderThan(path, age) {
			_ = os.RemoveAll(path)
		}
	}
}
