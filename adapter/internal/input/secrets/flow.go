package secrets

import (
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/programs"
)

// maxSteps bounds the work of following output, for all the commands of a call.
const maxSteps = 2000

// prints reports whether what a command reads comes out on its standard output, and nowhere else.
func prints(c *ambient.Command) bool {
	passesOn := c.Reading.Traits.Has(programs.Prints|programs.Filters) || searchOf(c) != nil ||
		slices.Contains([]programs.Output{programs.Reshaped, programs.Summary}, output(c))
	return passesOn && !slices.Contains(c.Effects, "change") && len(c.Reading.Values(programs.Shell)) == 0
}

// output returns what the table of programs says that a command prints.
func output(c *ambient.Command) programs.Output {
	return c.Reading.Output(func(word string) string { return word })
}

// sends reports whether a command gives what it is handed to a server. To log in to a database is not that.
func sends(c *ambient.Command) bool {
	if c.Program == "gh" || c.Program == "glab" {
		posts := c.Subcommand == "api" && slices.Contains(c.Effects, "change") && !c.Has("-H", "--header") &&
			slices.ContainsFunc(c.Operands, func(route string) bool {
				return slices.Contains([]string{"gists", "snippets", "issues", "comments", "pulls"}, path.Base(route))
			})
		return posts || slices.Contains([]string{"gist", "snippet", "issue", "pr", "mr", "release"}, c.Subcommand)
	}
	return c.Target.Kind != "database" && slices.ContainsFunc(c.URLs, func(url facts.URL) bool { return url.Scheme != "file" })
}

// reader returns the command that takes c's output, or nil.
func (s *seeker) reader(c *ambient.Command) *ambient.Command {
	if c.Stdout.To != facts.ToPipe && c.Stdout.To != facts.ToSubstitution {
		return nil
	}
	for i, next := range s.commands[c.Index+1:] {
		if s.steps++; s.steps > maxSteps {
			break
		}
		isWrapper := c.Index+i+2 < len(s.commands) && s.commands[c.Index+i+2].Parent == next && !sends(next)
		switch {
		case isWrapper:
		case c.Stdout.To == facts.ToPipe && next.Stdin.Source == "pipe" && slices.Contains(next.Stdin.From, c.Program):
			return next
		case c.Stdout.To == facts.ToSubstitution && strings.Contains(strings.Join(next.Unknown, " "), c.Command.Text):
			return next
		}
	}
	return nil
}

// follow states what becomes of a source that c reads.
func (s *seeker) follow(c *ambient.Command, from source) {
	if sends(c) {
		s.state(from, from.text, facts.Sent, c.Index)
		return
	}
	s.followOutput(c, from, filter(c, from.text))
}

// followOutput states what becomes of the text that c prints.
func (s *seeker) followOutput(c *ambient.Command, from source, text string) {
	for at := c; len(from.held) > 0; {
		next := s.reader(at)
		switch {
		case at.Stdout.To == facts.ToAgent:
			s.state(from, text, facts.Shown, c.Index)
			return
		case at.Stdout.To == facts.ToFile:
			for _, file := range at.Accesses {
				if file.Access == facts.Write {
					s.written[file.RealPath] = source{text, from.held}
				}
			}
			return
		case next == nil:
			return
		case sends(next):
			s.state(from, text, facts.Sent, next.Index)
			return
		case at.Stdout.To == facts.ToPipe && prints(next):
			text = filter(next, text)
		case next.Program != "tee" && next.Program != "xargs" && !echoes(next):
			return
		}
		at = next
	}
}
