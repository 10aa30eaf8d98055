package facts

// Stdout says what becomes of a command's standard output.
type Stdout struct {
	// To is "agent", "pipe", "file" or "substitution".
	To string `json:"to"`
	// Holds is "counts" or "names" when the command and its pipeline let no more than that out of the
	// files that it reads. "names" are those of NAME=value lines. It is "settings" when only such lines as PORT=3000 come out.
	Holds string `json:"holds"`
}

// The values of Stdout.To and Stdout.Holds.
const (
	ToAgent        = "agent"
	ToPipe         = "pipe"
	ToFile         = "file"
	ToSubstitution = "substitution"

	Counts   = "counts"
	Names    = "names"
	Settings = "settings"
)

// Secret is a live-looking credential that the call would let out. It never holds the value.
type Secret struct {
	// Shape is how a known kind of token begins, such as "ghp_"; else "url" for a URL with a password,
	// or "named" for a value that only its name shows to be secret.
	Shape string `json:"shape"`
	// Variable names the variable that holds it, and Path the file. Both are "" when an argument or git's config does.
	Variable string `json:"variable"`
	Path     string `json:"path"`
	Line     int    `json:"line"`
	// Exposure is "shown", "sent", "presented" (to a server, as a login) or "committed".
	Exposure string `json:"exposure"`
	Command  int    `json:"command"`
}

// The values of Secret.Exposure.
const (
	Shown     = "shown"
	Sent      = "sent"
	Presented = "presented"
	Committed = "committed"
)
