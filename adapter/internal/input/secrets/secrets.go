// Package secrets states which live-looking credentials a call would show, send or commit.
//
// It reads what the call would read, within the bounds in walk.go, and follows that text through
// the call's filters. Only a credential's shape and place reach the facts.
package secrets

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/credential"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

const (
	// maxStated bounds facts.secrets: one is enough to ask.
	maxStated = 16
	// maxHeld bounds the credentials of each kind that are followed from one text.
	maxHeld = 64
)

// source is a text with the credentials in it.
type source struct {
	text string
	held []held
}

type held struct {
	facts.Secret

	// witness is the end of the value. A text that still has it is taken to reveal the credential,
	// so a prefix that is printed to tell keys apart does not count.
	witness string
}

// seeker holds the state of one call.
type seeker struct {
	*ambient.Call

	commands     []*ambient.Command
	repositories *git.Reader
	// hasSender is true when some command sends to a server, which makes any file worth opening.
	hasSender bool
	// spent counts the looks of all commands together.
	spent budget
	// steps counts the commands that were tried as readers of another's output.
	steps         int
	variablesRead int
	// written holds, by real path, the credentials that earlier commands have put into files.
	written map[string]source
	// tracing is the "set -x" that is in force, or nil.
	tracing *ambient.Command
	// hereTexts is nil until the call's here-documents are first needed.
	hereTexts map[string][]hereText
}

// Tool is what a file tool would show of the files in the facts.
type Tool struct {
	// Search is nil for a tool that shows lines by number: Lines of them (0 for all) from FirstLine.
	Search           *Search
	FirstLine, Lines int
}

// AddTool states what a Read or a Grep would show.
func AddTool(call *ambient.Call, repositories *git.Reader, tool Tool) {
	s := &seeker{Call: call, repositories: repositories}
	if call.Disk == nil || len(call.Facts.Files) == 0 {
		return
	}
	for _, from := range s.read(call.Facts.Files[0], tool.Search) {
		shown := lineRange(from.text, tool.FirstLine, tool.Lines)
		if tool.Search != nil {
			shown = tool.Search.apply(from.text)
		}
		s.state(from, shown, facts.Shown, facts.NoCommand)
	}
}

// AddCommands states what the commands would let out, and which of them print only names or counts.
func AddCommands(call *ambient.Call, commands []*ambient.Command, repositories *git.Reader) {
	s := &seeker{Call: call, commands: commands, repositories: repositories, hasSender: slices.ContainsFunc(commands, sends), written: map[string]source{}}
	for _, c := range commands {
		if c.Remote {
			s.addFiles(c)
			continue
		}
		if c.Program == "git" {
			s.addGit(c)
		}
		s.addVariables(c)
		s.addTraced(c)
		s.addHereText(c)
		s.addCompose(c)
		s.addArguments(c)
		s.addFiles(c)
	}
}

// addArguments states a token that is spelt out in what a command sends, or in a commit's message.
func (s *seeker) addArguments(c *ambient.Command) {
	commits := c.Program == "git" && c.Subcommand == "commit"
	if !commits && !sends(c) {
		return
	}
	for _, word := range c.Args {
		if from := scan(word, facts.Secret{}, false); commits {
			s.state(from, word, facts.Committed, c.Index)
		} else if len(from.held) > 0 {
			s.state(from, word, exposure(c, word), c.Index)
		}
	}
}

func (s *seeker) addFiles(c *ambient.Command) {
	reads := slices.DeleteFunc(slices.Clone(c.Accesses), func(file facts.File) bool {
		return file.Access != facts.Read && file.Access != facts.UnknownAccess || file.Unknown
	})
	if len(reads) == 0 || !prints(c) && !sends(c) && !printsFileByCode(c) {
		return
	}
	c.Stdout.Holds = s.reduction(c)
	if s.Disk == nil || c.Remote || c.Stdout.Holds == facts.Counts {
		return
	}
	// A recursive search applies its own globs as it goes.
	if slices.ContainsFunc(reads, func(file facts.File) bool { return file.Recursive }) {
		reads = slices.DeleteFunc(reads, func(file facts.File) bool { return strings.Contains(file.Path, "**") })
	}
	if c.Stdout.Holds == "" && s.picksPlainSettings(c, reads) {
		c.Stdout.Holds = facts.Settings
	}
	for _, file := range reads {
		if from, isWritten := s.written[file.RealPath]; isWritten {
			s.follow(c, from)
		}
		for _, from := range s.read(file, searchOf(c)) {
			s.follow(c, from)
		}
	}
}

// state records the credentials of a source that are still in text.
func (s *seeker) state(from source, text, exposure string, command int) {
	for _, one := range from.held {
		one.Exposure, one.Command = exposure, command
		isStated := slices.ContainsFunc(s.Facts.Secrets, func(stated facts.Secret) bool {
			return stated.Command == command && stated.Exposure == exposure && stated.Path == one.Path && stated.Variable == one.Variable
		})
		if len(s.Facts.Secrets) < maxStated && !isStated && strings.Contains(text, one.witness) {
			s.Facts.Secrets = append(s.Facts.Secrets, one.Secret)
		}
	}
}

// scan finds the credentials in a text from a place. byName also takes those that only a name gives away.
func scan(text string, place facts.Secret, byName bool) source {
	found := source{text: text}
	add := func(match credential.Match) {
		const witnessBytes = 12
		if place.Shape = match.Marker; place.Path != "" {
			place.Line = match.Line
		}
		found.held = append(found.held, held{place, text[max(match.Start, match.End-witnessBytes):match.End]})
	}
	for offset := 0; len(found.held) < maxHeld && len(text)-offset >= credential.MinLength; {
		match, ok := credential.Find(text[offset:])
		if !ok {
			break
		}
		match.Start, match.End, match.Line = offset+match.Start, offset+match.End, match.Line+strings.Count(text[:offset], "\n")
		add(match)
		offset = match.End
	}
	if byName {
		for _, match := range credential.FindLikely(text, maxHeld) {
			add(match)
		}
	}
	return found
}
