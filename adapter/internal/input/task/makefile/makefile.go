// Package makefile follows GNU make from its goals to their recipes. It ignores the files' times,
// so every recipe that a goal depends on counts as run.
package makefile

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

// maxPatternUses bounds how often one pattern rule is followed: the next file differs only in its name.
const maxPatternUses = 8

// run is one make process.
type run struct {
	task.Shell
	dir string
	// flags is MAKEFLAGS, which takes a dry run and the command line's variables to a sub-make.
	flags  []string
	dryRun bool

	variables map[string]variable
	// overlays are the variables of calls, loops and targets, innermost last.
	overlays  []map[string]variable
	exported  []string
	exportAll bool
	// partial is set once a part of the makefile was not read, so that any variable may be defined there.
	partial bool

	targets  map[string]*target
	patterns []*pattern
	// missing lists the included files that make would have to build first.
	missing []string
	built   map[string]bool

	// at is the place being read or run, and depth how far expansions and prerequisites nest.
	at    task.Step
	depth int
}

// Follow reads a call of make.
func Follow(sh task.Shell, call task.Call) {
	r := &run{
		Shell: sh, dir: call.Dir, at: task.Step{Dir: call.Dir},
		variables: map[string]variable{}, targets: map[string]*target{}, built: map[string]bool{},
	}
	goals := r.readArguments(call)
	names := call.Option("-f", "--file", "--makefile")
	if len(names) == 0 {
		names = []string{task.First(sh, r.dir, "GNUmakefile", "makefile", "Makefile")}
	}
	if names[0] == "" {
		sh.Unread("Makefile")
		return
	}
	for _, text := range call.Option("-E", "--eval") {
		r.read(text, false)
	}
	for _, name := range names {
		r.include(name)
	}
	if len(goals) == 0 {
		goals = strings.Fields(r.value(".DEFAULT_GOAL"))
	}
	for _, name := range r.missing {
		if r.targets[name] != nil || r.patternFor(name) != nil {
			r.build(name)
		}
	}
	for _, goal := range goals {
		r.build(goal)
	}
}

// readArguments sets the variables that the command line and a parent make give, and returns the goals.
func (r *run) readArguments(call task.Call) (goals []string) {
	inherited, _ := r.Getenv("MAKEFLAGS")
	words := strings.Fields(strings.ReplaceAll(inherited, `\ `, "\x00"))
	if r.dryRun = call.HasFlag("-n", "--dry-run", "--just-print", "--recon", "-q", "--question") || slices.Contains(words, "-n"); r.dryRun {
		r.flags = []string{"-n"}
	}
	var assignments []string
	for _, word := range words {
		if !strings.HasPrefix(word, "-") {
			assignments = append(assignments, strings.ReplaceAll(word, "\x00", " "))
		}
	}
	for _, word := range call.Words() {
		if strings.Contains(word, "=") {
			assignments = append(assignments, word)
		} else if strings.Trim(word, "0123456789.") != "" { // a number belongs to -j or -l
			goals = append(goals, word)
		}
	}
	for _, text := range assignments {
		if given, ok := parseAssignment(text); ok {
			given.overrides, given.exports = true, true
			r.assign(r.variables, given, false)
			r.flags = append(r.flags, strings.ReplaceAll(text, " ", `\ `))
		}
	}
	r.variables["MAKECMDGOALS"] = plain(strings.Join(goals, " "))
	return goals
}

// deeper runs step one level down, unless a limit has been reached.
func (r *run) deeper(step func()) {
	if r.depth == 2*task.MaxDepth {
		r.Unread("what is nested too deeply in " + r.at.File)
	} else if r.Spend(32) {
		r.depth++
		step()
		r.depth--
	}
}

// build follows a target's prerequisites, and then its recipe.
func (r *run) build(name string) {
	if name = strings.TrimPrefix(name, "./"); r.built[name] {
		return
	}
	r.built[name] = true
	made := r.resolve(name)
	own := map[string]variable{}
	r.with(own, func() {
		for _, given := range made.assignments {
			r.assign(own, given, false)
		}
		for _, prerequisite := range slices.Concat(made.prerequisites, made.orderOnly) {
			r.build(prerequisite)
		}
		all := strings.Join(made.prerequisites, " ")
		first, _, _ := strings.Cut(all, " ")
		r.with(map[string]variable{
			"@": plain(name), "<": plain(first), "^": plain(all), "+": plain(all), "?": plain(all), "*": plain(made.stem),
		}, func() { r.runRecipe(name, made.recipe) })
	})
}

// resolve returns all that the rules say about a target.
func (r *run) resolve(name string) target {
	made, explicit := target{}, r.targets[name]
	if explicit != nil {
		made = *explicit
	}
	for _, p := range r.patterns {
		if _, matches := stemOf(p.name, name); r.Spend(1+len(p.assignments)) && matches {
			made.assignments = slices.Concat(p.assignments, made.assignments)
		}
	}
	if made.recipe != nil || made.phony {
		return made
	}
	switch p := r.patternFor(name); {
	case p != nil && p.uses == maxPatternUses:
		r.Unread("more files made by the rule for " + p.name)
	case p != nil:
		p.uses++
		made.stem, _ = stemOf(p.name, name)
		made.prerequisites = slices.Concat(withStem(p.prerequisites, made.stem), made.prerequisites)
		made.orderOnly, made.recipe = slices.Concat(withStem(p.orderOnly, made.stem), made.orderOnly), p.recipe
	case strings.HasSuffix(name, ".o"), explicit != nil && (slices.Contains(made.prerequisites, name+".o") || r.exists(name+".c")):
		r.Unread("make's own rule for " + name)
	case explicit != nil || r.exists(name):
	case r.targets[".DEFAULT"] != nil:
		made.recipe = r.targets[".DEFAULT"].recipe
	default:
		r.Unread("the target " + name)
	}
	return made
}

// patternFor returns the pattern rule with the shortest stem whose prerequisites exist or have a rule.
func (r *run) patternFor(name string) *pattern {
	var best *pattern
	for _, p := range r.patterns {
		stem, matches := stemOf(p.name, name)
		if !r.Spend(1) || !matches || p.recipe == nil || best != nil && len(p.name) <= len(best.name) {
			continue
		}
		if p.name == "%" && r.exists(name) { // a catch-all does not remake a source file
			continue
		}
		if !slices.ContainsFunc(withStem(p.prerequisites, stem), func(needed string) bool { return !r.canMake(needed, p) }) {
			best = p
		}
	}
	return best
}

func (r *run) canMake(name string, user *pattern) bool {
	return r.targets[name] != nil || r.exists(name) || slices.ContainsFunc(r.patterns, func(p *pattern) bool {
		_, matches := stemOf(p.name, name)
		return r.Spend(1) && matches && p != user && p.name != "%"
	})
}

func (r *run) exists(name string) bool { return r.Exists(task.Join(r.dir, name)) }

// runRecipe gives each line to a shell of its own, or under .ONESHELL all of them to one.
func (r *run) runRecipe(name string, recipe []task.Step) {
	var steps []task.Step
	oneShell := r.targets[".ONESHELL"] != nil
	for _, written := range recipe {
		r.at = written
		r.at.Task = name
		recursive := strings.Contains(written.Text, "$(MAKE)") || strings.Contains(written.Text, "${MAKE}")
		for _, line := range logicalLines(r.expand(written.Text)) {
			step := r.at
			step.Text = strings.TrimLeft(line.text, "@-+ \t")
			forced := recursive || strings.Contains(line.text[:len(line.text)-len(step.Text)], "+")
			if step.Text != "" && (forced || oneShell || !r.dryRun) {
				steps = append(steps, step)
			}
		}
	}
	if oneShell && len(steps) > 1 {
		lines := make([]string, len(steps))
		for i, step := range steps {
			lines[i] = step.Text
		}
		steps[0].Text, steps = strings.Join(lines, "\n"), steps[:1]
	}
	for _, step := range steps {
		step.Env = r.environment(step.Text)
		if shell := r.value("SHELL"); !strings.Contains(shell, "sh") {
			step.Text = shell + " " + r.value(".SHELLFLAGS") + " " + task.Quote(step.Text)
		}
		r.Run(step)
	}
}
