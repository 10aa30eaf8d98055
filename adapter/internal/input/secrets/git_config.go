package secrets

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

// addSettings states a token that is kept in git's config, as in a remote's URL, for the commands that print it.
func (s *seeker) addSettings(c *ambient.Command, repo *git.Repository) {
	asksForURL := len(c.Operands) <= 2 && slices.ContainsFunc(c.Operands, func(word string) bool { return word == "get-url" || strings.HasSuffix(word, ".url") })
	settings, prefix := repo.LocalConfig(), "remote."
	switch {
	case c.Subcommand == "config" && (c.Has("-l", "--list") || slices.Equal(c.Operands, []string{"list"})):
		if prefix = ""; !c.Has("--local") {
			settings = repo.Config()
		}
	case c.Subcommand == "config" && len(c.Operands) == 2 && c.Operands[0] != "get": // it sets one
		return
	case !asksForURL && !c.Has("-v", "--verbose"):
		return
	}
	var text strings.Builder
	for _, setting := range settings {
		if strings.HasPrefix(setting.Key, prefix) {
			text.WriteString(setting.Key + "=" + setting.Value + "\n")
		}
	}
	from := scan(text.String(), facts.Secret{}, true)
	s.followOutput(c, from, from.text)
}
