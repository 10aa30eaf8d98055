package facts

// Origin is where a command is written.
type Origin struct {
	// File is empty for the call's own text.
	File string `json:"file"`
	Line int    `json:"line"`
	// Committed is true when the file is tracked and unchanged.
	Committed bool `json:"committed"`
}
