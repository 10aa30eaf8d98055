package shell

import "slices"

// subshell runs step and then forgets what it set.
func (a *analyzer) subshell(step func()) {
	mark, outerExit, outerLocals := len(a.journal), a.atExit, a.locals
	a.atExit = nil
	step()
	for len(a.atExit) > 0 { // a trap may set another
		a.resume("exit")
		handler := a.atExit[0]
		a.atExit = a.atExit[1:]
		handler()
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

// atMostOne reads steps of which at most one runs, or exactly one.
func (a *analyzer) atMostOne(oneRuns bool, steps []func()) {
	if oneRuns {
		a.oneOfSteps(steps)
	} else {
		a.branches(false, steps...)
	}
}

// oneOfSteps reads steps of which exactly one runs.
func (a *analyzer) oneOfSteps(steps []func()) {
	if len(steps) == 1 {
		steps[0]()
	} else {
		a.branches(true, steps...)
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
		values := slices.Concat(held.values[name], []change{a.current(name)})
		if orUnknown {
			values = append(values, change{name, variable{values: []string{a.unknown(sourceOf(name), nil)}}, true})
		}
		a.merge(name, values)
	}
}

func (a *analyzer) namesSetSince(mark int) int {
	a.spend(len(a.journal) - mark)
	return len(new(history).add(&a.variables, mark))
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
