package deploy

import (
	"context"
	"errors"
	"slices"

	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
)

func gates() []string { return []string{hook.PreToolUse, hook.PreSkillShellCommand} }

// OpenInstalled is layers.Open without its first download, so it needs no network and writes nothing.
func OpenInstalled(ctx context.Context, settings config.Config, policies []string) layers.Stack {
	report := store.Inspect(ctx, settings)
	if report.Discovery != nil {
		report.Bundles = append(report.Bundles, *report.Discovery)
	}
	for _, status := range report.Bundles {
		if status.Problem != "" {
			return layers.Open(ctx, layers.Options{Err: errors.New(status.Problem)})
		}
	}
	return layers.Open(ctx, layers.Options{Use: layers.Trial, Config: settings, Policies: policies})
}

// covered lists the events that a policy needs registered. WorktreeCreate is never among them,
// because a handler for it replaces git's own way of making a worktree.
func covered(stack layers.Stack) []string {
	var names []string
	for _, event := range hook.Events() {
		if claudecode.IsGate(event.Name) || event.Name != hook.WorktreeCreate && stack.Covers(event) {
			names = append(names, event.Name)
		}
	}
	return names
}

// Unregistered lists the events that the policy covers and the settings never send to it.
func Unregistered(stack layers.Stack, settings claudecode.Settings) []string {
	registered := settings.Events()
	return slices.DeleteFunc(covered(stack), func(name string) bool { return slices.Contains(registered, name) })
}
