package facts

// Found is what the disk has at a path that a call would write or delete.
type Found struct {
	// Kind is "nothing", "file", "directory", "link" or "other", or "" when nobody looked.
	Kind string `json:"kind"`
	// Unsaved is what the call would delete or overwrite there that no commit holds.
	Unsaved []Unsaved `json:"unsaved"`
	// Complete is true when Unsaved is known to be all: the look ended within its bounds, and no
	// earlier command of the call could have changed the answer.
	Complete bool `json:"complete"`
}

// Discard is what a git command would throw away.
type Discard struct {
	// Command is an index into Commands.
	Command int       `json:"command"`
	Unsaved []Unsaved `json:"unsaved"`
	// Complete is as in Found. It also needs git to know every path and ref that the command names.
	Complete bool `json:"complete"`
}

// Unsaved is content that git could not bring back.
type Unsaved struct {
	Path string `json:"path"`
	// State is "changed", "staged", "untracked", "ignored", "unversioned" (in no repository) or
	// "commits" (which no other ref or no remote holds).
	State string `json:"state"`
	// Kind is "file", "program" (an executable file) or "directory" (too large to list, or a repository).
	Kind string `json:"kind"`
	// Repository is the root of the work tree that it lies in, or "".
	Repository string `json:"repository"`
	// Commits counts the commits, in that state.
	Commits int `json:"commits"`
	// Created is when it came into being, in seconds since 1970, or 0 where the disk does not say.
	Created int `json:"created"`
}

// The values of Found.Kind and Unsaved.Kind.
const (
	FoundNothing   = "nothing"
	FoundFile      = "file"
	FoundProgram   = "program"
	FoundDirectory = "directory"
	FoundLink      = "link"
	FoundOther     = "other"
)
