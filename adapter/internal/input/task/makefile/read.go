package makefile

import (
	"cmp"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/task"
)

// line is a line with those that continue it, and the number of the first.
type line struct {
	text   string
	number int
}

func logicalLines(text string) []line {
	var lines []line
	start, end, first, number := 0, 0, 1, 0
	for physical := range strings.Lines(text) {
		end, number = end+len(physical), number+1
		physical = strings.TrimSuffix(physical, "\n")
		if backslashes := len(physical) - len(strings.TrimRight(physical, `\`)); backslashes%2 == 0 || end == len(text) {
			lines = append(lines, line{strings.TrimSuffix(text[start:end], "\n"), first})
			start, first = end, number+1
		}
	}
	return lines
}

// joined returns a line as make reads it outside a recipe: each break is one space.
func joined(text string) string {
	parts := strings.Split(text, "\\\n")
	for i := range parts[1:] {
		parts[i], parts[i+1] = strings.TrimRight(parts[i], " \t"), strings.TrimLeft(parts[i+1], " \t")
	}
	return strings.TrimLeft(strings.Join(parts, " "), " \t")
}

func withoutComment(text string) string {
	const kept = "\x00" // no file that is read holds one
	text, _, _ = cutOutside(strings.ReplaceAll(text, `\#`, kept), "#")
	return strings.ReplaceAll(text, kept, "#")
}

func firstWord(text string) (word, rest string) {
	end := strings.IndexAny(text, " \t")
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimLeft(text[end:], " \t")
}

func (r *run) step(text string) task.Step {
	step := r.at
	step.Text = text
	return step
}

// skip notes a part of the makefile that could not be read.
func (r *run) skip(what string) {
	r.partial = true
	r.Unread(what)
}

func (r *run) include(name string) {
	text, ok := r.ReadFile(task.Join(r.dir, name))
	if !ok {
		r.partial = true
		return
	}
	outer := r.at
	r.at.File = task.Join(r.dir, name)
	r.variables["MAKEFILE_LIST"] = plain(strings.TrimSpace(r.value("MAKEFILE_LIST") + " " + name))
	r.deeper(func() { r.read(text, true) })
	r.at = outer
}

// read takes in the lines of a makefile. Text from $(eval) is not numbered: it stands where the call does.
func (r *run) read(text string, numbered bool) {
	var open conditionals
	var current *rule
	for lines := logicalLines(text); len(lines) > 0 && r.Spend(16+len(lines[0].text)); lines = lines[1:] {
		if numbered {
			r.at.Line = lines[0].number
		}
		prefix := cmp.Or(r.value(".RECIPEPREFIX"), "\t")[:1]
		if recipe, indented := strings.CutPrefix(lines[0].text, prefix); indented && current != nil {
			if !open.skips() && r.Spend(128*len(current.targets)) {
				current.addLine(r.step(strings.ReplaceAll(recipe, "\\\n"+prefix, "\\\n")))
			}
			continue
		}
		whole := joined(lines[0].text)
		bare := withoutComment(whole)
		given, assigns := parseAssignment(bare)
		switch {
		case strings.TrimSpace(bare) == "", !assigns && open.read(r, bare):
			continue
		case given.multiline:
			given.value, lines = definition(lines)
		}
		switch {
		case open.skips():
		case assigns:
			current = nil
			r.assign(r.variables, given, open.doubts())
		case r.readDirective(bare):
			current = nil
		default:
			current = r.readRule(whole, open.doubts())
		}
	}
}

// definition returns the body of the define that starts lines, and the lines from its endef on.
func definition(lines []line) (string, []line) {
	var body []string
	for depth := 1; len(lines) > 1; {
		lines = lines[1:]
		switch word, _ := firstWord(strings.TrimSpace(lines[0].text)); word {
		case "define":
			depth++
		case "endef":
			depth--
		}
		if depth == 0 {
			break
		}
		body = append(body, lines[0].text)
	}
	return strings.Join(body, "\n"), lines
}

func (r *run) readDirective(text string) bool {
	switch word, rest := firstWord(text); word {
	case "include", "-include", "sinclude":
		for _, name := range r.wildcards(strings.Fields(r.expand(rest)), true) {
			if r.exists(name) {
				r.include(name)
			} else if r.missing = append(r.missing, name); word == "include" || !r.IsKnown(name) {
				r.skip(name)
			}
		}
	case "export":
		r.exportAll = r.exportAll || rest == ""
		r.exported = append(r.exported, strings.Fields(r.expand(rest))...)
	case "undefine":
		delete(r.variables, strings.TrimSpace(r.expand(rest)))
	case "unexport", "vpath":
	default:
		return false
	}
	return true
}
