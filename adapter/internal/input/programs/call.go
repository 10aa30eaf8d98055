package programs

import "slices"

// Call is a program's arguments, as the program would read them.
type Call struct {
	// Known is false for a program that is not in the table.
	Known      bool
	Subcommand string
	Flags      []string
	Options    map[string][]string
	Operands   []string
	// Uses holds the arguments that have a role: flag values first, then operands.
	Uses []Use
	// Rest holds the arguments that RestRole took: Command, Words or Params.
	Rest     []string
	RestRole Role
	Language string
	Traits   Trait
	// OtherRest is the command that a wrapper runs if a flag that the table lacks takes a value.
	OtherRest []string
	// Target is the kind of place that it is aimed at, and Ecosystem that of the packages which it fetches.
	Target, Ecosystem string

	byRole map[Role][]string
	// What Effects needs: the arguments, the subcommand and operands, and the entries that were entered.
	args   []string
	words  []word
	levels []level
	// flagSets are the flags in force, outermost first.
	flagSets []flagSet
}

// Use is one argument in one role.
type Use struct {
	Role    Role
	Value   string
	Operand bool
}

// Values returns the arguments that have a role.
func (c *Call) Values(role Role) []string { return slices.Clip(c.byRole[role]) }

// HasFlag reports whether any of the named flags was given.
func (c *Call) HasFlag(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(c.Flags, name) })
}
