package audit

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"time"

	opa "github.com/open-policy-agent/opa/v1/version"

	"github.com/regohook/regohook/adapter/internal/audit/spool"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/version"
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

// Labels identify this installation in events and status reports: the config's labels,
// OPA's id and version, and regohook's version. The id lasts as long as the log's folder.
func Labels(dir spool.Dir, configured json.RawMessage) (map[string]string, error) {
	if dir == "" {
		return nil, ErrNoPlace
	}
	labels := map[string]string{}
	if configured != nil {
		_ = json.Unmarshal(configured, &labels) // a label that is not text is no reason to lose an event
	}
	id, err := dir.ID()
	labels["id"], labels["version"], labels["regohook"] = id, opa.Version, version.Own()
	return labels, err
}

// State is how the log stands. A time is zero for never.
type State struct {
	Dir          string
	LastDecision time.Time
	// Waiting counts the events that are yet to be uploaded, and Dropped those that the size cap
	// removed before they were. Both are zero when nothing is uploaded.
	Waiting, Dropped int
	OldestWaiting    time.Time
	LastUpload       time.Time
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
	state.Dropped, err = dir.Dropped()
	return state, err
}
