package service

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// clockTick is longer than the step in which a system advances file times.
const clockTick = 20 * time.Millisecond

// stamp is the state of some files and folders. A folder's own times tell of entries that come and go.
type stamp []stampedFile

type stampedFile struct {
	path  string
	state fileState
}

// takeStamp covers each path and all below it. It waits out the clock's tick, since a second write
// within it would leave the same times; so the caller reads that write, and sees any later one.
func takeStamp(paths ...string) stamp {
	var taken stamp
	for _, path := range paths {
		taken.add(path, nil)
	}
	if len(taken) > 0 {
		time.Sleep(clockTick)
	}
	return taken
}

func (s *stamp) add(path string, parents []os.FileInfo) {
	*s = append(*s, stampedFile{path, stateOf(path)})
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() || slices.ContainsFunc(parents, func(parent os.FileInfo) bool { return os.SameFile(parent, info) }) {
		return
	}
	entries, _ := os.ReadDir(path) // what cannot be listed fails to load, and is tried again
	for _, entry := range entries {
		// No hidden folder is loaded, and .git would be most of the work.
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), ".") {
			s.add(filepath.Join(path, entry.Name()), append(parents, info))
		}
	}
}

func (s stamp) changed() bool {
	return slices.ContainsFunc(s, func(file stampedFile) bool { return stateOf(file.path) != file.state })
}

func stampExecutable() stamp {
	path, err := os.Executable()
	if err != nil {
		return nil
	}
	return stamp{{path, stateOf(path)}}
}
