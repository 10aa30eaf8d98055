package layers

import (
	"context"
	"encoding/json"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/decide/remote"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
)

func (o Options) loadBundles(ctx context.Context) (loaded, error) {
	if o.Use == OneCall {
		if installed, prepared := store.OpenPrepared(ctx, o.Config, o.Output); prepared != nil {
			return loaded{evaluator: prepared, bundles: &installed}, nil
		}
	}
	installed, err := store.Open(ctx, o.Config)
	if err != nil || len(installed.Revisions()) == 0 {
		return loaded{}, err // discovery may give only other settings, beside a policy from elsewhere
	}
	source, err := installed.Source()
	options := installed.PolicyOptions(o.Output)
	options.ManyCalls = o.Use != OneCall
	result, err := compile(source, err, options)
	result.bundles = &installed
	return result, err
}

// startEarly starts a layer that must load within three quarters of the time. The pack and the facts
// wait for the bundles' settings and programs, and need the rest to speak if those never come.
func (o Options) startEarly(ctx context.Context, name string, load func(context.Context) (loaded, error)) layer {
	return start(name, func() (loaded, error) {
		end, limited := ctx.Deadline()
		if !limited {
			return load(ctx)
		}
		early, cancel := context.WithTimeoutCause(ctx, time.Until(end)*3/4, deadline.TimedOut(time.Duration(o.Config.Timeout)))
		defer cancel()
		return deadline.Await(early, func() (loaded, error) { return load(ctx) })
	})
}

// bundleValue waits for the installed bundles, and returns their JSON at a path in data, or nil.
// It reads no other data. Bundles that do not load give nil: their own layer fails the call.
func bundleValue(ctx context.Context, layers []layer, path ...string) (json.RawMessage, error) {
	for _, layer := range layers {
		if layer.name != store.LayerName {
			continue
		}
		result, _ := layer.wait(ctx)
		if compiled, ok := result.evaluator.(*policy.Policy); ok && result.bundles != nil {
			return compiled.Value(ctx, ast.NewObject(), path...)
		}
	}
	return nil, nil
}

// BundleValue is the installed bundles' JSON at a path in data, such as claude, programs, or nil.
func (s Stack) BundleValue(ctx context.Context, path ...string) (json.RawMessage, error) {
	return bundleValue(ctx, s.layers, path...)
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
