package targets

import (
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/input/ambient"
	"github.com/regohook/regohook/adapter/internal/input/git"
)

// gitEdit returns a config as a command would leave it.
type gitEdit func(git.Config) git.Config

// noteGit records a git command that changes where a later push goes.
func (f *finder) noteGit(c *ambient.Command) {
	if !slices.Contains([]string{"remote", "config", "checkout", "switch", "clone"}, c.Subcommand) || len(c.Args) < 2 || c.Index > f.lastPush {
		return
	}
	_, root := f.repository(c)
	words := c.Operands
	set := func(key, value string, replaces bool) {
		setting := git.NewSetting(key, c.Expand(value))
		// If the command may not run, the old value counts too.
		replaces = replaces && f.isSure(c)
		f.gitEdits[root] = append(f.gitEdits[root], func(config git.Config) git.Config {
			return append(slices.DeleteFunc(slices.Clone(config), func(old git.Setting) bool { return replaces && old.Key == setting.Key }), setting)
		})
	}
	switch c.Subcommand {
	case "checkout", "switch":
		if names := slices.Concat(c.Values("-b", "-B", "-c", "-C", "--create"), words); len(names) > 0 && !slices.Contains(c.Args, "--") {
			f.selections[branchOf+root] = selection{name: names[0]}
		}
	case "clone":
		if len(words) > 0 {
			last := words[min(1, len(words)-1)]
			if len(words) == 1 {
				last = strings.TrimSuffix(last[strings.LastIndexAny(last, "/:")+1:], ".git")
			}
			root = c.Path(last)
			set("remote.origin.url", words[0], false)
		}
	case "remote":
		switch {
		case len(words) == 3 && words[0] == "add":
			set("remote."+words[1]+".url", words[2], false)
		case len(words) == 3 && words[0] == "set-url" && !c.Has("--delete"):
			key := ".url"
			if c.Has("--push") {
				key = ".pushurl"
			}
			set("remote."+words[1]+key, words[2], !c.Has("--add"))
		case len(words) == 2 && (words[0] == "remove" || words[0] == "rm") && f.isSure(c):
			set("remote."+words[1]+".url", "", true)
			set("remote."+words[1]+".pushurl", "", true)
		case len(words) > 0 && slices.Contains([]string{"add", "set-url", "remove", "rm", "rename"}, words[0]):
			f.remotesInDoubt = true
		}
	case "config":
		if len(words) > 0 && words[0] == "set" {
			words = words[1:]
		}
		aboutRemotes := slices.ContainsFunc(words, func(key string) bool {
			section, _, _ := strings.Cut(strings.ToLower(key), ".")
			return slices.Contains([]string{"remote", "url", "branch", "include", "includeif"}, section)
		})
		switch {
		case !aboutRemotes || c.Has("--get", "--get-all", "--get-regexp") || words[0] == "get" || len(words) == 1 && len(c.Flags) == 0:
		case len(words) == 2 && (len(c.Flags) == 0 || len(c.Flags) == 1 && c.Has("--add", "--local")) && strings.Contains(words[0], ".") &&
			!strings.HasPrefix(strings.ToLower(words[0]), "include"):
			set(words[0], words[1], !c.Has("--add"))
		default:
			f.remotesInDoubt = true
		}
	}
}
