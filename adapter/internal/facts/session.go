package facts

// Session is what is remembered of the session's earlier calls, its subagents' included.
type Session struct {
	// Marks counts how often rules have asked to remember each name.
	Marks map[string]int `json:"marks"`
	// Approved lists the approval keys of the asks that a person has approved.
	Approved []string `json:"approved"`
	// Protected is true when the agent's account could not have altered this memory.
	Protected bool `json:"protected"`
	// Started is when the session was first seen, in seconds since 1970, or 0.
	Started int `json:"started"`
	// Read lists the files that the session has read, of those that this call could change: at or below
	// a path that it writes or deletes.
	Read []string `json:"read"`
	// Made lists the files and folders that the session has created, of those at, above or below such a path.
	Made []string `json:"made"`
}
