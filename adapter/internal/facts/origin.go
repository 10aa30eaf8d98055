package facts

// Origin is where a command or a piece of code is written.
type Origin struct {
	// File is an absolute path, or empty for the call's own text.
	File string `json:"file"`
	Line int    `json:"line"`
	// Committed is true when the file is tracked and unchanged.
	Committed bool `json:"committed"`
	// Task is the target, script or recipe in a task runner's file.
	Task string `json:"task"`
	// Via holds the indexes of the commands that lead into the file, starting with the one that was typed.
	Via []int `json:"via"`
}
