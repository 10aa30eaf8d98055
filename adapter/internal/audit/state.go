package audit

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit/spool"
	"github.com/regohook/regohook/adapter/internal/config"
)

const folderName = "log"

// ErrNoPlace says that the account has no state directory.
var ErrNoPlace = errors.New("the account has no home: set HOME, or persistence_directory in the config")

// Dir is where this process logs, or "" when it has no such place.
func Dir(settings config.Config) spool.Dir {
	if state := settings.OwnStateDir(); state != "" {
		return spool.Dir(filepath.Join(state, folderName))
	}
	return ""
}

// DirToRead is Dir, except that root reads the service's log.
func DirToRead(settings config.Config) spool.Dir {
	if os.Geteuid() == 0 && settings.StateDir != "" {
		return spool.Dir(filepath.Join(settings.StateDir, folderName))
	}
	return Dir(settings)
}

// State is how the log stands. A time is zero for never.
type State struct {
	Dir          string
	LastDecision time.Time
	// Waiting counts the events that are yet to be uploaded, and Dropped those that the size cap
	// removed before they were. Both are zero when nothing is uploaded.
	Waiting, Dropped int
	// Delivered is the sequence number up to which no event is waiting.
	Delivered     int
	OldestWaiting time.Time
	LastUpload    time.Time
	// UploadError is why the last upload failed.
	UploadError string
}

// Inspect only reads.
func Inspect(settings config.Config) (State, error) {
	sink, _ := config.ParseDecisionLogs(settings.OPA.JSON("decision_logs")) // checked when the config was read
	dir := DirToRead(settings)
	return StateOf(dir, sink.Sends() || settings.Has("discovery") && !dir.Progress().Delivered.IsZero())
}

// StateOf reads the state of one log, with its backlog if it is uploaded.
func StateOf(dir spool.Dir, uploaded bool) (State, error) {
	if dir == "" {
		return State{}, ErrNoPlace
	}
	state := State{Dir: string(dir)}
	var err error
	if state.LastDecision, err = dir.LastWrite(); err != nil || !uploaded {
		return state, err
	}
	// Read first, so that an event that is logged meanwhile is not taken for delivered.
	numbered := dir.Sequence()
	progress := dir.Progress()
	state.LastUpload, state.UploadError = progress.Delivered, progress.Error
	for line, err := range dir.Lines(progress.Places) {
		if err != nil {
			return state, err
		}
		if state.Waiting++; state.OldestWaiting.IsZero() {
			event, _ := Parse(line.Text) // after a damaged line, the next gives the time
			state.OldestWaiting = event.Timestamp
		}
	}
	state.Delivered = max(0, numbered-state.Waiting)
	state.Dropped, err = dir.Dropped()
	return state, err
}
