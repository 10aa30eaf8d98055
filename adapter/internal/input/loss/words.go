package loss

import (
	"slices"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// words answers questions about a command's flags.
type words struct{ facts.Command }

func (c words) has(flags ...string) bool {
	return slices.ContainsFunc(flags, func(flag string) bool { return slices.Contains(c.Flags, flag) })
}

// option returns the value of one of some flags, or "".
func (c words) option(flags ...string) string {
	for _, flag := range flags {
		if values := c.Options[flag]; len(values) > 0 {
			return values[len(values)-1]
		}
	}
	return ""
}

func onlyFlags(command facts.Command, allowed ...string) bool {
	return !slices.ContainsFunc(command.Flags, func(flag string) bool { return flag != "--" && !slices.Contains(allowed, flag) })
}
