package facts

// Found is what the disk has at a path.
type Found struct {
	// Kind is "nothing", "file", "directory", "link" or "other", or "" when nobody looked.
	Kind string `json:"kind"`
}

// FoundNothing is the Kind of a path that does not exist.
const FoundNothing = "nothing"
