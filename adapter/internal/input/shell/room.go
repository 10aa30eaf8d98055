package shell

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// Every rule may look at every fact, so files get room for only so many. As it fills, the facts that
// say least are left out, so that the last line of a long script is still seen.
const (
	// After briefFacts, commands that only steer the shell or print are left out.
	briefFacts = 50
	// After crowdedFacts, so is all that neither destroys nor reaches outside the project.
	crowdedFacts = 150
	maxFileFacts = 250
	// maxCodeBytes bounds the code from files that is stated, since rules search all of it.
	maxCodeBytes = 64 << 10
)

// room counts what files have added to the facts.
type room struct{ fileFacts, codeBytes int }

// takeRoom counts a new fact, known by key, and reports whether it may be stated.
func (a *analyzer) takeRoom(key string) bool {
	if !a.inFile {
		return a.spend(len(key))
	}
	if a.fileFacts++; a.fileFacts > maxFileFacts {
		a.refuse("the files have more than %d facts", maxFileFacts)
	}
	return a.spend(16 * len(key))
}

func (a *analyzer) isPast(count int) bool { return a.inFile && a.fileFacts >= count }

// skipsCommand reports whether a command is left out. Its program is listed all the same.
func (a *analyzer) skipsCommand(in *invocation) bool {
	if !a.isPast(briefFacts) {
		return false
	}
	prints := (in.name == "echo" || in.name == "printf") && !slices.ContainsFunc(in.argv, hasHoles)
	steers := !in.Known && a.functions[in.name] != nil || among(in.name, "[ test : true false local declare set shift unset return exit break continue")
	if !prints && !steers {
		if !a.isPast(crowdedFacts) || !a.isMild(in) {
			return false
		}
		a.noteCrowding()
	}
	if name := a.render(in.name); name != "" && a.spend(len(a.out.Programs)) && !slices.Contains(a.out.Programs, name) {
		a.out.Programs = append(a.out.Programs, name)
	}
	return true
}

// isMild reports whether all that the table knows of a command is that it reads, builds or runs another.
func (a *analyzer) isMild(in *invocation) bool {
	if in.name == "" || in.Language != "" || in.Traits.Has(programs.SameShell) { // its gaps need it for their origin
		return false
	}
	return !slices.ContainsFunc(a.effects(in), func(effect string) bool { return !among(effect, "read change files run test packages") }) &&
		!slices.ContainsFunc(in.argv[1:], func(arg string) bool {
			return strings.Contains(arg, "://") || strings.HasPrefix(arg, "/") && !strings.HasPrefix(arg, a.out.ProjectDir+"/")
		})
}

func (a *analyzer) skipsFile(file facts.File) bool {
	skips := a.isPast(crowdedFacts) && file.Access != facts.Delete && file.Zone != facts.ZoneHome && file.Zone != facts.ZoneSystem
	if skips {
		a.noteCrowding()
	}
	return skips
}

func (a *analyzer) skipsGap(kind string, from []string) bool {
	return !a.out.Complete && (kind == facts.GapUnknownWord && len(from) == 0 && a.isPast(briefFacts) ||
		(kind == facts.GapUnknownWord || len(from) == 0) && a.isPast(crowdedFacts))
}

func (a *analyzer) noteCrowding() {
	if !a.active["crowded"] {
		a.active["crowded"] = true
		a.out.AddGap(facts.Gap{Kind: facts.GapScript, Detail: "the milder commands of a long script", Command: facts.NoCommand})
	}
}

// statedPart returns as much of some code as there is still room for.
func (a *analyzer) statedPart(c context, language, text string) string {
	if !a.inFile {
		return text
	}
	if left := maxCodeBytes - a.codeBytes; len(text) > left {
		separator := "\n"
		if language == "sql" { // half a statement may lack its WHERE
			separator = ";"
		}
		a.gap(c, facts.GapScript, "code past the limit", nil)
		text = text[:1+strings.LastIndex(text[:left], separator)]
	}
	a.codeBytes += len(text)
	return text
}
