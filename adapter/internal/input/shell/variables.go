package shell

import (
	"slices"
	"strings"
)

// The working directory and the positional parameters are kept as variables that no script can
// name, so that subshells and branches treat them alike.
const (
	cwdName    = "(cwd)"
	paramsName = "@"
)

// variable is a shell variable. A scalar has one value, and one known to be unset has none.
type variable struct {
	values             []string
	exported, readonly bool
	// reference is set for a name that stands for the variable that its value names.
	reference bool
	// converts is set when an attribute such as -i or -u changes what is assigned.
	converts bool
	// scope is that of the context that set it.
	scope int
}

// variables is a store with a journal, so that a subshell or a branch costs only what it changes.
type variables struct {
	byName  map[string]variable
	journal []change
	// exportedNames lists, in order, every name that has been exported.
	exportedNames []string
	// locals holds what to put back when the current function returns.
	locals []change
}

// change records what a name held before it was set.
type change struct {
	name    string
	before  variable
	existed bool
}

func (v *variables) current(name string) change {
	value, existed := v.byName[name]
	return change{name, value, existed}
}

func (v *variables) store(name string, value variable) { v.apply(change{name, value, true}) }

// apply makes a name hold what a change recorded.
func (v *variables) apply(to change) {
	v.journal = append(v.journal, v.current(to.name))
	v.put(to)
}

func (v *variables) put(to change) {
	if to.existed {
		v.byName[to.name] = to.before
	} else {
		delete(v.byName, to.name)
	}
}

func (v *variables) rollBack(mark int) {
	for _, undone := range slices.Backward(v.journal[mark:]) {
		v.put(undone)
	}
	v.journal = v.journal[:mark]
}

// target follows a name reference.
func (a *analyzer) target(name string) string {
	const maxReferences = 8
	for range maxReferences {
		v := a.byName[name]
		if !v.reference || len(v.values) != 1 {
			break
		}
		name = v.values[0]
	}
	return name
}

// visible returns a variable that the call has set, if it reaches this context.
func (a *analyzer) visible(c context, name string) (variable, bool) {
	v, ok := a.byName[name]
	return v, ok && (v.scope == c.scope || v.exported && v.scope >= c.floor)
}

// lookup returns a variable's values: none if it is unset, and a hole if it comes from outside.
func (a *analyzer) lookup(c context, name string) []string {
	name = a.target(name)
	if v, ok := a.visible(c, name); ok {
		return v.values
	}
	if value := a.inherited(c, name); value != "" {
		return []string{value}
	}
	return []string{a.unknown("$"+name, nil)}
}

// value returns a variable as a scalar.
func (a *analyzer) value(c context, name string) string {
	if values := a.lookup(c, name); len(values) > 0 {
		return values[0]
	}
	return ""
}

// inherited returns what is known of the tool's own environment.
func (a *analyzer) inherited(c context, name string) string {
	switch {
	case name == "PWD":
		return a.cwd()
	case name == "IFS":
		return defaultIFS
	case name == "HOME", name == "USERPROFILE" && a.out.OS == "windows":
		return a.out.Home
	case c.remote:
		return ""
	case name == "TMPDIR":
		return a.out.TempDirs[0]
	case name == "USER", name == "LOGNAME":
		return a.out.User
	case name == "CLAUDE_PROJECT_DIR":
		return a.out.ProjectDir
	}
	return ""
}

func (a *analyzer) cwd() string { return a.byName[cwdName].values[0] }

func (a *analyzer) setCwd(dir string) { a.store(cwdName, variable{values: []string{dir}}) }

// set assigns to a variable, keeping its attributes.
func (a *analyzer) set(c context, name string, values ...string) {
	name = a.target(name)
	v, ok := a.visible(c, name)
	if !ok {
		v = variable{exported: name == "HOME" || name == "PATH" || name == "TMPDIR"}
	}
	if v.readonly {
		return
	}
	for _, value := range values {
		a.checkSubscripts(c, value)
		if name == "PS4" || name == "PS1" {
			a.checkExpandedAgain(c, "a substitution inside a prompt", value)
		}
	}
	if v.converts && len(values) > 0 {
		values = []string{a.unknown("$"+name, a.producers(values...))}
	}
	v.values, v.scope = values, c.scope
	a.store(name, v)
	if v.exported {
		a.export(c, name)
	}
}

// export puts a variable in the environment of later commands.
func (a *analyzer) export(c context, name string) {
	v, ok := a.visible(c, name)
	if !ok {
		v = variable{values: a.lookup(c, name), scope: c.scope}
	}
	v.exported = true
	a.store(name, v)
	if !slices.Contains(a.exportedNames[max(0, len(a.exportedNames)-maxEnv):], name) {
		a.exportedNames = append(a.exportedNames, name)
	}
	a.runVariable(c, name, strings.Join(v.values, " "))
}
