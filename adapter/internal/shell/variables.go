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

// subshell runs step and then forgets what it set.
func (a *analyzer) subshell(step func()) {
	mark, outerExit, outerLocals := len(a.journal), a.atExit, a.locals
	a.atExit = nil
	step()
	for i := 0; i < len(a.atExit); i++ { // a trap may set another
		a.atExit[i]()
	}
	a.rollBack(mark)
	a.atExit, a.locals = outerExit, outerLocals
}

// maybe runs a step that may not run, or may stop halfway.
func (a *analyzer) maybe(step func()) { a.branches(false, step) }

// branches runs each step from the same state. Afterwards a variable may hold any value that
// it had in any of them, or its old one unless one of the steps surely runs and all set it.
func (a *analyzer) branches(oneRuns bool, steps ...func()) {
	mark := len(a.journal)
	var held history
	setBy := map[string]int{}
	a.uncertain++
	for _, step := range steps {
		step()
		for _, name := range held.add(&a.variables, mark) {
			setBy[name]++
		}
		a.rollBack(mark)
	}
	a.uncertain--
	for _, name := range held.names {
		values := held.values[name]
		if !oneRuns || setBy[name] < len(steps) {
			values = append(values, a.current(name))
		}
		a.merge(name, values)
	}
}

// blur makes each variable that was set since mark hold any value that it has had since.
func (a *analyzer) blur(mark int) { a.blurWith(mark, false) }

// blurWith is blur, and with orUnknown adds an unknown value to each.
func (a *analyzer) blurWith(mark int, orUnknown bool) {
	var held history
	held.add(&a.variables, mark)
	a.rollBack(mark)
	for _, name := range held.names {
		values := append(held.values[name], a.current(name))
		if orUnknown {
			values = append(values, change{name, variable{values: []string{a.unknown(sourceOf(name), nil)}}, true})
		}
		a.merge(name, values)
	}
}

// history gathers the values that variables have had.
type history struct {
	names  []string
	values map[string][]change
}

// add gathers the values set since mark, newest first, and returns the names that were set.
func (h *history) add(v *variables, mark int) []string {
	var names []string
	later := map[string]change{}
	for _, entry := range slices.Backward(v.journal[mark:]) {
		value, seen := later[entry.name]
		if !seen {
			value = v.current(entry.name)
			names = append(names, entry.name)
		}
		if h.values == nil {
			h.values = map[string][]change{}
		}
		if h.values[entry.name] == nil {
			h.names = append(h.names, entry.name)
		}
		h.values[entry.name] = append(h.values[entry.name], value)
		later[entry.name] = entry
	}
	return names
}

func (a *analyzer) merge(name string, held []change) {
	a.spend(statementWork * len(held))
	merged := held[0].before
	var options []string
	for _, one := range held {
		v := one.before
		merged.readonly = merged.readonly && v.readonly
		merged.converts = merged.converts || v.converts
		if len(v.values) == 1 && v.reference == merged.reference {
			options = append(options, v.values[0])
		} else {
			options = append(options, a.unknown(sourceOf(name), a.producers(v.values...)))
		}
	}
	merged.values = []string{a.oneOf(sourceOf(name), options)}
	a.store(name, merged)
}

func sourceOf(name string) string {
	if name == cwdName {
		return "$PWD"
	}
	return "$" + name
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
