package makefile

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

// target is what the rules say about one name.
type target struct {
	prerequisites, orderOnly []string
	// recipe is not expanded yet. It is nil if no rule gave one.
	recipe      []task.Step
	assignments []assignment
	stem        string
	phony       bool
}

// pattern is a target with a % in its name.
type pattern struct {
	target
	name string
	uses int
}

// rule is the rule whose recipe is being read.
type rule struct {
	targets []*target
	// replaces is true until the first line of a recipe has taken the place of an earlier one.
	replaces bool
}

func (u *rule) addLine(step task.Step) {
	for _, t := range u.targets {
		if u.replaces {
			t.recipe = nil
		}
		t.recipe = append(t.recipe, step)
	}
	u.replaces = false
}

// readRule reads "targets: prerequisites ; recipe" or "targets: NAME = value". A doubtful rule
// stands in a conditional that could not be decided.
func (r *run) readRule(line string, doubtful bool) *rule {
	colon := indexOutside(line, ":")
	if colon < 0 { // a variable or a function may give a whole rule, or nothing
		line = r.expand(withoutComment(line))
		if colon = strings.Index(line, ":"); colon < 0 {
			if strings.TrimSpace(line) != "" {
				r.skip("a line of " + r.at.File)
			}
			return nil
		}
		line = strings.ReplaceAll(line, "$", "$$")
		colon = strings.Index(line, ":")
	}
	names := strings.Fields(r.expand(strings.TrimSuffix(line[:colon], "&")))
	rest, doubleColon := strings.CutPrefix(line[colon+1:], ":")
	if given, ok := parseAssignment(withoutComment(rest)); ok {
		for _, name := range names {
			t := r.target(name)
			t.assignments = append(t.assignments, given)
		}
		return nil
	}
	rest, recipe, hasRecipe := cutOutside(rest, ";")
	read := &rule{replaces: !doubleColon && !doubtful}
	r.addTargets(read, names, r.expand(withoutComment(rest)))
	if hasRecipe && withoutComment(rest) == rest {
		read.addLine(r.step(recipe))
	}
	return read
}

func (r *run) addTargets(read *rule, names []string, needs string) {
	static, rest, isStatic := strings.Cut(needs, ":")
	if isStatic = isStatic && strings.Contains(static, "%"); isStatic {
		needs = rest
	}
	normal, orderOnly, _ := strings.Cut(needs, "|")
	for _, name := range names {
		if !r.Spend(256 + 8*len(needs)) {
			return
		}
		if !r.IsKnown(name) {
			r.Unread("a target whose name is computed")
		}
		prerequisites, later := strings.Fields(normal), strings.Fields(orderOnly)
		if from, to, ok := suffixRule(name); ok && len(prerequisites) == 0 {
			name, prerequisites = "%"+to, []string{"%" + from}
		}
		t := r.target(name)
		if isStatic {
			t.stem, _ = stemOf(strings.TrimSpace(static), name)
			prerequisites, later = withStem(prerequisites, t.stem), withStem(later, t.stem)
		}
		t.prerequisites, t.orderOnly = append(t.prerequisites, prerequisites...), append(t.orderOnly, later...)
		read.targets = append(read.targets, t)
		r.noteSpecial(name, prerequisites)
	}
}

// noteSpecial applies what a target's name means to make itself.
func (r *run) noteSpecial(name string, prerequisites []string) {
	switch {
	case name == ".PHONY":
		for _, phony := range prerequisites {
			r.target(phony).phony = true
		}
	case name == ".EXPORT_ALL_VARIABLES":
		r.exportAll = true
	case name == ".SECONDEXPANSION":
		r.Unread("prerequisites under .SECONDEXPANSION")
	case strings.Contains(name, "%"), strings.HasPrefix(name, ".") && !strings.Contains(name, "/"):
	case r.value(".DEFAULT_GOAL") == "":
		r.variables[".DEFAULT_GOAL"] = plain(name)
	}
}

// target returns the entry for a name. Each pattern rule has one of its own.
func (r *run) target(name string) *target {
	if name = strings.TrimPrefix(name, "./"); strings.Contains(name, "%") {
		p := &pattern{name: name}
		r.patterns = append(r.patterns, p)
		return &p.target
	}
	if r.targets[name] == nil {
		r.targets[name] = &target{}
	}
	return r.targets[name]
}

// suffixRule reads an old-style name such as .c.o.
func suffixRule(name string) (from, to string, ok bool) {
	parts := strings.Split(name, ".")
	if len(parts) != 3 || parts[0] != "" || !slices.Contains([]string{"o", "lo", "obj", "c"}, parts[2]) {
		return "", "", false
	}
	return "." + parts[1], "." + parts[2], true
}

// stemOf returns what % stands for if word matches a pattern. A pattern without % matches itself.
func stemOf(pattern, word string) (string, bool) {
	prefix, suffix, wild := strings.Cut(pattern, "%")
	if !wild {
		return "", pattern == word
	}
	rest, starts := strings.CutPrefix(word, prefix)
	stem, ends := strings.CutSuffix(rest, suffix)
	return stem, starts && ends
}

func withStem(patterns []string, stem string) []string {
	words := make([]string, len(patterns))
	for i, pattern := range patterns {
		words[i] = strings.Replace(pattern, "%", stem, 1)
	}
	return words
}
