package makefile

import "strings"

// conditionals are the ifeq and its kind that are open, innermost last.
type conditionals []conditional

// conditional describes the branch being read, with those around it taken into account.
type conditional struct {
	// settled is true once no later branch can be taken.
	settled bool
	// skips is true of a branch that is ruled out, and doubts of one that is read because nobody can tell.
	skips, doubts bool
}

func (c conditionals) skips() bool  { return len(c) > 0 && c[len(c)-1].skips }
func (c conditionals) doubts() bool { return len(c) > 0 && c[len(c)-1].doubts }

// read reports whether text is a conditional directive, and applies it.
func (c *conditionals) read(r *run, text string) bool {
	word, rest := firstWord(strings.Replace(strings.TrimSpace(text), "eq(", "eq (", 1))
	switch word {
	case "ifeq", "ifneq", "ifdef", "ifndef":
		*c = append(*c, conditional{settled: c.skips(), doubts: c.doubts()})
	case "else":
		word, rest = firstWord(rest)
	case "endif":
		*c = (*c)[:max(0, len(*c)-1)]
		return true
	default:
		return false
	}
	if len(*c) == 0 {
		return true
	}
	open := &(*c)[len(*c)-1]
	if open.skips = open.settled; !open.skips {
		holds, known := r.holds(word, rest)
		open.skips, open.settled, open.doubts = known && !holds, known && holds, open.doubts || !known
	}
	return true
}

func (r *run) holds(test, operands string) (holds, known bool) {
	switch test {
	case "":
		return true, true
	case "ifdef", "ifndef":
		v, defined := r.lookup(strings.TrimSpace(r.expand(operands)))
		text := strings.Join(v.texts, "")
		return (text != "") == (test == "ifdef"), (defined || !r.partial) && len(v.texts) <= 1 && r.IsKnown(text)
	}
	var sides []string
	if inner, ok := strings.CutPrefix(operands, "("); ok {
		sides = splitArguments(strings.TrimSuffix(inner, ")"), 2)
	} else if operands != "" {
		left, right, _ := strings.Cut(operands[1:], operands[:1])
		sides = []string{left, strings.Trim(right, `"' `)}
	}
	if len(sides) != 2 {
		return false, false
	}
	left, right := r.expand(strings.TrimSpace(sides[0])), r.expand(strings.TrimSpace(sides[1]))
	return (left == right) == (test == "ifeq"), r.IsKnown(left + right)
}
