package suite

import (
	"slices"
	"strings"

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
	// Older is true when the file was recorded by a release with fewer facts.
	Older bool `json:"older"`
	// HasHelper is false for a folder without the helper, which stock OPA needs.
	HasHelper bool `json:"has_helper"`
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
	if state.Older = old.Predates(recorded); state.Older && r.Frozen {
		// An upgrade must not fail a pipeline, and the old records still serve the tests that they were made for.
		state.Changes = slices.DeleteFunc(state.Changes, func(change string) bool { return strings.HasPrefix(change, "~") })
	}
	state.HasHelper = slices.Contains(r.folder.Files, fixture.HelperPath)
	if state.Stale = r.Frozen && len(state.Changes) > 0; r.Frozen || len(state.Changes) == 0 {
		return state, nil
	}
	return state, recorded.Write(path)
}
