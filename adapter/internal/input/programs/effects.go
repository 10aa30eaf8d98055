package programs

import (
	"cmp"
	"slices"
	"strings"
)

// The vocabulary of effects: what a command does, and to what. docs/programs.md explains each word.
const (
	actNames    = "read change destroy reset start disrupt grant publish weaken reveal elevate test run run-download serve-shell"
	objectNames = "files worktree history hooks forge registry packages containers cluster cloud database secrets " +
		"host disk backups services schedule accounts processes regohook agent other"
	// changingActs come with change.
	changingActs = "destroy reset start disrupt grant publish weaken"
)

// destructiveVerbs mean destroy in any program that changes something, unless its entry says otherwise.
const destructiveVerbs = "delete destroy drop erase nuke purge terminate wipe"

// harmlessWords make a destructive verb after them a name, or what it deletes a cache or a setting.
const harmlessWords = otherVerbs + " add alias build cache config create deploy doc download fetch generate info install log logs new " +
	"pull push restart run search start stop test up"

// rehearsals are the flags that turn any program's act into a description of it.
const rehearsals = "--help -help --longhelp --dry-run -dry-run --dryrun --what-if -whatif --generate-cli-skeleton"

// level is an entry that a call has entered, with the number of the first word that its phrases see.
type level struct {
	*program
	start int
}

// Effects returns what the table says that a call does, sorted. show gives an argument as a
// policy would see it.
func (c *Call) Effects(show func(string) string) []string {
	if !c.Known {
		return []string{}
	}
	var actsOn string
	var otherwise []string
	var said [][]string
	spoken := c.speech(show)
	for _, l := range c.levels {
		if actsOn = cmp.Or(l.actsOn, actsOn); l.otherwise != nil {
			otherwise = l.otherwise
		}
		for _, p := range l.phrases {
			if spoken.says(p.text, l.start) {
				said = append(said, p.effects)
			}
		}
	}
	switch {
	case c.isRehearsal():
		said = [][]string{{"read"}}
	case said != nil:
	case c.passesOn():
		said = [][]string{{"run"}}
	case (actsOn != "" || holdsAny(otherwise, "change")) && !holdsAny(otherwise, "read run files") && spoken.hasDestructiveVerb():
		said = [][]string{append([]string{"destroy"}, otherwise...)}
	case otherwise != nil:
		said = [][]string{otherwise}
	case c.Language != "" || c.byRole[Shell] != nil:
		said = [][]string{{"run"}}
	}
	if onFiles := c.fileEffect(); actsOn == "" && onFiles != "" && !c.isRehearsal() {
		said = append(said, []string{onFiles, "files"})
	}
	effects := combine(said, actsOn)
	if slices.Contains(effects, "destroy") && !holdsAny(effects, objectNames) {
		return combine([][]string{effects}, "other")
	}
	return effects
}

// passesOn reports whether the call's job is to run another command, which has effects of its own.
func (c *Call) passesOn() bool {
	return len(c.Rest) > 0 && (c.RestRole == Command || c.RestRole == Words && c.Language == "") ||
		c.Traits.Has(Remote) && c.byRole[Shell] != nil
}

// combine joins lists of effects, and adds what they imply. One that names nothing to act on acts on actsOn.
func combine(lists [][]string, actsOn string) []string {
	all := []string{}
	for _, effects := range lists {
		all = append(all, effects...)
		if actsOn != "" && !holdsAny(effects, objectNames) {
			all = append(all, actsOn)
		}
	}
	if slices.Contains(all, "reset") {
		all = append(all, "destroy")
	}
	if slices.Contains(all, "reveal") {
		all = append(all, "read")
	}
	if holdsAny(all, changingActs) {
		all = append(all, "change")
	}
	if holdsAny(all, "change elevate test run run-download serve-shell") {
		all = slices.DeleteFunc(all, func(effect string) bool { return effect == "read" })
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func holdsAny(effects []string, names string) bool {
	return slices.ContainsFunc(effects, func(effect string) bool { return hasWord(names, effect, ' ') })
}

func (c *Call) speech(show func(string) string) *speech {
	s := &speech{words: slices.Clone(c.words), flags: slices.Clone(c.Flags), ignoreCase: c.Traits.Has(cmdlet | slashFlags)}
	for i, w := range s.words {
		s.words[i].text = strings.ToLower(show(w.text))
	}
	for i, arg := range c.args {
		if s.flags = append(s.flags, show(arg)); i+1 < len(c.args) {
			s.flags = append(s.flags, show(arg+"="+c.args[i+1]))
		}
	}
	for name, values := range c.Options {
		for _, value := range values {
			s.flags = append(s.flags, name+"="+show(value))
		}
	}
	if s.ignoreCase {
		for i, given := range s.flags {
			s.flags[i] = strings.ToLower(given)
		}
	}
	return s
}

// hasDestructiveVerb looks among the words that can be subcommands, as in "bucket delete", "apps:destroy",
// "drop-all" and "item-delete".
func (s *speech) hasDestructiveVerb() bool {
	const deepestSubcommand = 3
	depth := 0
	for _, w := range s.words {
		if w.passedOn || depth == deepestSubcommand || hasWord(harmlessWords, w.text, ' ') {
			break
		}
		first, last, _ := strings.Cut(w.text[strings.LastIndexByte(w.text, ':')+1:], "-")
		if hasWord(destructiveVerbs, first, ' ') || last == "delete" {
			return true
		}
		if !w.mayBeValue {
			depth++
		}
	}
	return false
}

// isRehearsal reports whether the call is a dry run or a request for help.
func (c *Call) isRehearsal() bool {
	if c.Traits.Has(Inert) {
		return true
	}
	if c.Traits.Has(Finds) { // its flags may belong to the command after -exec
		return false
	}
	for _, name := range c.Flags {
		turnedOff := slices.ContainsFunc(c.Options[name], func(value string) bool {
			return hasWord("false none $false 0", strings.ToLower(value), ' ')
		})
		if hasWord(rehearsals, strings.ToLower(name), ' ') && !turnedOff {
			return true
		}
	}
	if len(c.args) == 0 {
		return false
	}
	last := c.args[len(c.args)-1]
	_, meansMore := findFlag(c.flagSets, last)
	return (last == "-h" || last == "--version") && !meansMore && c.HasFlag(last) && c.fileEffect() == ""
}

// fileEffect returns what the roles of the arguments say is done to files, if more than reading.
func (c *Call) fileEffect() string {
	switch {
	case c.byRole[Delete] != nil, c.Traits.Has(Prunes):
		return "destroy"
	case c.Traits.Has(Saves), slices.ContainsFunc(c.Uses, func(use Use) bool {
		return hasWord("write mode move target into save", string(use.Role), ' ') && use.Value != "-" && use.Value != "/dev/null"
	}):
		return "change"
	}
	return ""
}
