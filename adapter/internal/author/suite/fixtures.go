package suite

import (
	"github.com/regohook/regohook/adapter/internal/author/fixture"
)

// Fixtures is the state of the generated data file.
type Fixtures struct {
	File  string `json:"file"`
	Count int    `json:"count"`
	// Changes lists the calls that were new (+), different (~) or no longer used (-).
	Changes []string `json:"changes"`
	// Stale is true when there are changes, and the file was frozen.
	Stale bool `json:"stale"`
}

func (r run) saveFixtures(recorded fixture.File) (Fixtures, error) {
	path := r.folder.Path(fixture.DataPath)
	old, err := fixture.Read(path)
	if err == nil && r.Run != nil {
		recorded, err = recorded.Keeping(old)
	}
	if err != nil {
		return Fixtures{}, err
	}
	state := Fixtures{File: path, Count: len(recorded.Calls), Changes: recorded.Changes(old)}
	if state.Stale = r.Frozen && len(state.Changes) > 0; r.Frozen || len(state.Changes) == 0 {
		return state, nil
	}
	return state, recorded.Write(path)
}
