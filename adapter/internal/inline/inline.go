// Package inline finds what the literals in a piece of code plainly do.
package inline

// Kind is a kind of effect.
type Kind string

// The kinds of effect.
const (
	Shell   Kind = "shell"
	Program Kind = "program"
	Eval    Kind = "eval"
	Unseen  Kind = "unseen"
	Fetch   Kind = "fetch"
)

// Effect is one thing that code does.
type Effect struct {
	Kind      Kind
	Words     []string
	Recursive bool
}

// Scan returns the effects of code.
func Scan(_, _, _ string) []Effect { return nil }
