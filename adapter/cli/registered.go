package cli

import (
	"context"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/setup/agents"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/deploy"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// warnOfOtherPolicy says when a command that names no policy shows another than the registered hook
// judges by. It does not switch to that one, since a repository's settings may be what names it.
func warnOfOtherPolicy(c *cli.Context, shown config.Config) {
	if c.IsSet("config") || c.IsSet("policy") {
		return
	}
	name, _ := readAgent(c) // a wrong one has been refused
	for _, source := range settingsOf(name) {
		handler, _, _ := source.Handler(hook.PreToolUse)
		selected := deploy.SelectionOf(handler)
		var flags []string
		if selected.Config != "" && !deploy.SameFile(selected.Config, shown.Path) {
			flags = []string{"--config", selected.Config}
		}
		for _, path := range selected.Policies {
			flags = append(flags, "--policy", path)
		}
		if flags != nil {
			newLogger().Warnf("the hook in %s judges by another policy than this one: to see that, add `%s`", source.Name, strings.Join(flags, " "))
		}
	}
}

// settingsOf reads the named agent's settings on this machine. No name means Claude Code.
func settingsOf(name string) (sources claudecode.Sources) {
	if name == "" {
		return claudecode.ReadSources(platform.Local(), claudecode.Scopes()...)
	}
	for _, scope := range claudecode.Scopes() {
		if file, err := agents.FileOf(name, scope, platform.Local()); err == nil {
			sources = append(sources, file.Source())
		}
	}
	return sources
}

// warnOfUnregisteredEvents says when the policy has rules for an event that never reaches it.
func warnOfUnregisteredEvents(ctx context.Context, settings config.Config) {
	scopes := []claudecode.Scope{claudecode.User, claudecode.Project, claudecode.Local}
	if settings.Managed() {
		scopes = []claudecode.Scope{claudecode.Managed}
	}
	sources := claudecode.ReadSources(platform.Local(), scopes...).Where(func(source claudecode.Source) bool {
		handler, _, registered := source.Handler(hook.PreToolUse)
		named := deploy.SelectionOf(handler).Config
		return registered && (named == "" || deploy.SameFile(named, settings.Path))
	})
	if len(sources) == 0 {
		return
	}
	stack := deploy.OpenInstalled(ctx, settings, nil)
	for _, source := range sources {
		if missing := deploy.Unregistered(stack, source.Settings); stack.LoadErr() == nil && len(missing) > 0 {
			newLogger().Warnf("the policy covers %s, which %s does not register, so those rules never run: run `%s`",
				strings.Join(missing, ", "), source.Name, deploy.Target{Scope: source.Scope}.Command())
		}
	}
}
