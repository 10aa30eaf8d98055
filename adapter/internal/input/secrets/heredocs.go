package secrets

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

// hereText is a here-document or a here-string as it is written, with the variables that the shell fills in.
type hereText struct {
	text      string
	variables []string
}

// addHereText states the credentials in a here-document or a here-string that a command prints or sends.
func (s *seeker) addHereText(c *ambient.Command) {
	if c.Stdin.Source != "text" || c.Origin.File != "" {
		return
	}
	if s.hereTexts == nil {
		s.hereTexts = map[string][]hereText{}
		// Most commit messages are here-documents, so the call is parsed again only if it has a credential in it.
		if len(s.variables(c, namesIn(s.Text)).held) > 0 || s.hasSender && len(scan(s.Text, facts.Secret{}, false).held) > 0 {
			s.hereTexts = hereTexts(s.Text)
		}
	}
	waiting := s.hereTexts[c.Command.Text]
	if len(waiting) == 0 {
		return
	}
	if s.hereTexts[c.Command.Text] = waiting[1:]; !prints(c) && !sends(c) {
		return
	}
	s.follow(c, s.variables(c, waiting[0].variables))
	if s.hasSender && (sends(c) || c.Stdout.To == facts.ToPipe) {
		s.follow(c, scan(waiting[0].text, facts.Secret{}, false))
	}
}

// hereTexts returns those of a command line in order, under the text of the command that each is given to.
func hereTexts(line string) map[string][]hereText {
	found := map[string][]hereText{}
	file, err := syntax.NewParser().Parse(strings.NewReader(line), "")
	if err != nil {
		return found
	}
	written := func(node syntax.Node) string {
		end := min(int(node.End().Offset()), len(line))
		return line[min(int(node.Pos().Offset()), end):end]
	}
	for node := range syntax.Preorder(file) {
		statement, ok := node.(*syntax.Stmt)
		if !ok || statement.Cmd == nil {
			continue
		}
		for _, redirect := range statement.Redirs {
			word := redirect.Hdoc
			if redirect.Op == syntax.WordHdoc {
				word = redirect.Word
			}
			if word == nil {
				continue
			}
			here := hereText{text: written(word)}
			syntax.Walk(word, func(node syntax.Node) bool {
				if parameter, ok := node.(*syntax.ParamExp); ok {
					here.variables = append(here.variables, references(written(parameter))...)
				}
				_, isCommand := node.(*syntax.CmdSubst) // it has facts of its own
				return !isCommand
			})
			found[written(statement.Cmd)] = append(found[written(statement.Cmd)], here)
		}
	}
	return found
}
