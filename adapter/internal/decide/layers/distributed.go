package layers

import (
	"context"

	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/remote"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
)

func loadBundles(ctx context.Context, settings config.Config, options policy.Options) (loaded, error) {
	installed, err := store.Open(ctx, settings)
	if err != nil || len(installed.Revisions()) == 0 {
		return loaded{}, err // discovery may give only other settings, beside a policy from elsewhere
	}
	source, err := installed.Source()
	result, err := compile(source, err, options)
	result.bundles = &installed
	return result, err
}

func loadRemote(ctx context.Context, settings config.Config) (loaded, error) {
	services, err := store.Effective(ctx, settings)
	if err != nil {
		return loaded{}, err
	}
	server, err := remote.New(settings, services)
	if err != nil {
		return loaded{}, err
	}
	return loaded{evaluator: server}, nil
}

// worthSaying is the least urgency for which an event carries a warning: the more frequent the event, the higher.
func worthSaying(event hook.Event) store.Urgency {
	switch event.Name {
	case hook.SessionStart:
		return store.Stale
	case hook.UserPromptSubmit:
		return store.Expiring
	case hook.PreToolUse:
		return store.Imminent
	default:
		return store.Imminent + 1
	}
}
