package makefile

import (
	"maps"
	"slices"
	"strings"
)

type variable struct {
	// texts are expanded at each use. There are several after a conditional that could not be decided.
	texts []string
	// simple is true of a variable set with :=, to which += adds expanded text.
	simple bool
	// overrides is true of one that an ordinary assignment leaves alone.
	overrides bool
}

// plain returns a variable whose value is not expanded again.
func plain(value string) variable {
	return variable{texts: []string{strings.ReplaceAll(value, "$", "$$")}, simple: true}
}

type assignment struct {
	name, operator, value         string
	overrides, exports, multiline bool
}

// parseAssignment reads NAME = value, or the line that opens a define.
func parseAssignment(text string) (assignment, bool) {
	var given assignment
	for text = strings.TrimLeft(text, " \t"); ; {
		word, rest := firstWord(text)
		if !slices.Contains([]string{"override", "export", "private", "define"}, word) || strings.IndexAny(rest, "=:?+!") == 0 {
			break
		}
		given.overrides, given.exports = given.overrides || word == "override", given.exports || word == "export"
		given.multiline, text = word == "define", rest
	}
	before, value, assigns := cutOutside(text, "=")
	name := strings.TrimRight(before, ":?+!")
	given.name, given.operator, given.value = strings.TrimSpace(name), before[len(name):], strings.TrimLeft(value, " \t")
	if given.name == "" || indexOutside(given.name, ":; \t") >= 0 || !assigns && !given.multiline {
		return assignment{}, false
	}
	return given, true
}

// assign sets a variable in scope. After a doubtful assignment it may have its old value too.
func (r *run) assign(scope map[string]variable, given assignment, doubtful bool) {
	name := r.expand(given.name)
	if given.exports {
		r.exported = append(r.exported, name)
	}
	old, defined := r.lookup(name)
	if old.overrides && !given.overrides {
		return
	}
	set := variable{texts: []string{given.value}}
	switch given.operator {
	case "":
	case "?":
		// The hook's environment may not be the call's, so an inherited value does not rule the default out.
		if _, own := r.variables[name]; defined && (own || r.IsKnown(old.texts[0])) && !doubtful {
			return
		}
		doubtful = doubtful || defined
	case "+":
		set, doubtful = r.appended(old, given.value), false
	case "!":
		set = plain(r.shell(r.expand(given.value)))
	default:
		set = plain(r.expand(given.value))
	}
	if doubtful && r.Spend(64*len(old.texts)) {
		set.texts = slices.Concat(old.texts, set.texts)
	}
	set.overrides = given.overrides
	scope[name] = set
}

func (r *run) appended(old variable, value string) variable {
	if old.simple {
		value = plain(r.expand(value)).texts[0]
	}
	if len(old.texts) == 0 {
		return variable{texts: []string{value}}
	}
	old.texts = slices.Clone(old.texts)
	for i, text := range old.texts {
		if r.Spend(16 + len(text)/8 + len(value)) {
			old.texts[i] = strings.TrimPrefix(text+" "+value, " ")
		}
	}
	return old
}

// with runs step while some variables hide those of the same names.
func (r *run) with(overlay map[string]variable, step func()) {
	r.overlays = append(r.overlays, overlay)
	r.deeper(step)
	r.overlays = r.overlays[:len(r.overlays)-1]
}

func (r *run) lookup(name string) (variable, bool) {
	for _, overlay := range slices.Backward(r.overlays) {
		if v, ok := overlay[name]; ok {
			return v, true
		}
	}
	if v, ok := r.variables[name]; ok {
		return v, true
	}
	if value := r.builtin(name); value != "" {
		return plain(value), true
	}
	if value, ok := r.Getenv(name); ok {
		return plain(value), true
	}
	return variable{}, false
}

func (r *run) builtin(name string) string {
	switch name {
	case "MAKE":
		return "make"
	case "CURDIR":
		return r.dir
	case "SHELL":
		return "/bin/sh"
	case ".SHELLFLAGS":
		return "-c"
	case "RM":
		return "rm -f"
	case "CC", "AR", "AS", "LD":
		return strings.ToLower(name)
	case "CXX":
		return "g++"
	}
	if len(name) != 2 || !strings.ContainsAny(name[:1], "@<^*") {
		return ""
	}
	// $(@D) and $(@F) are the folder and the file.
	if name[1] == 'D' {
		return eachWord(r.value(name[:1]), func(word string) string { return strings.TrimSuffix(dirOf(word), "/") })
	}
	return eachWord(r.value(name[:1]), fileOf)
}

// value expands a variable. One that is not defined is empty.
func (r *run) value(name string) string {
	v, _ := r.lookup(name)
	values := make([]string, len(v.texts))
	for i, text := range v.texts {
		if values[i] = r.expand(text); len(values) > 1 { // an @ among the choices would pass for part of a program's name
			values[i] = strings.TrimPrefix(values[i], "@")
		}
	}
	if len(values) <= 1 {
		return strings.Join(values, "")
	}
	return r.OneOf("$("+name+")", values)
}

// environment returns the exported variables. When all are, it leaves out those that text does not name.
func (r *run) environment(text string) []string {
	names := slices.Clone(r.exported)
	if r.exportAll && r.Spend(len(r.variables)*(16+len(text)/16)) {
		for name := range maps.Keys(r.variables) {
			if strings.Contains(text, "$"+name) || strings.Contains(text, "${"+name) {
				names = append(names, name)
			}
		}
	}
	r.Spend(16 * len(names))
	slices.Sort(names)
	var env []string
	for _, name := range slices.Compact(names) {
		if _, defined := r.lookup(name); defined && name != "SHELL" {
			env = append(env, name+"="+r.value(name))
		}
	}
	if len(r.flags) > 0 {
		env = append(env, "MAKEFLAGS="+strings.Join(r.flags, " "))
	}
	return env
}
