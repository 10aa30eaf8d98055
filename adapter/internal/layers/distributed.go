package layers

import (
	"context"
	"errors"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundles"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/judge"
	"github.com/regohook/regohook/adapter/internal/policy"
	"github.com/regohook/regohook/adapter/internal/remote"
)

func (s *Stack) addBundles(ctx context.Context, settings config.Config, options policy.Options) {
	installed, err := bundles.Open(ctx, settings)
	if err != nil {
		s.add(newBroken(bundles.LayerName, err))
		return
	}
	s.Revisions = installed.Revisions()
	if len(s.Revisions) == 0 {
		return // discovery gives only other settings, beside a policy from elsewhere
	}
	source, err := installed.Source()
	s.add(compile(bundles.LayerName, source, err, options))
	last := &s.Layers[len(s.Layers)-1]
	*last = perishable{Layer: *last, installed: installed}
}

func openRemote(ctx context.Context, settings config.Config) judge.Layer {
	services, err := bundles.Effective(ctx, settings)
	if err != nil {
		return newBroken(remote.LayerName, err)
	}
	layer, err := remote.New(settings, services)
	if err != nil {
		return newBroken(remote.LayerName, err)
	}
	return layer
}

// perishable checks at each decision that the bundles are still in force.
type perishable struct {
	judge.Layer

	installed bundles.Installed
}

// Covers adds SessionStart, where the user hears of a stale bundle.
func (p perishable) Covers(event hook.Event) bool {
	return event.Name == hook.SessionStart || p.Layer.Covers(event)
}

// Evaluate lets expired rules speak beside the error, so that a lenient on_error does not lift them.
func (p perishable) Evaluate(ctx context.Context, query policy.Query) (decision.Decision, error) {
	decided, err := p.Layer.Evaluate(ctx, query)
	freshness := p.installed.Freshness(time.Now())
	if freshness.Urgency >= worthSaying(query.Event) {
		decided.Findings = append(decided.Findings, decision.Finding{Level: decision.Warn, Reason: freshness.Warning})
	}
	return decided, errors.Join(err, freshness.Err)
}

// worthSaying is the least urgency for which an event carries a warning: the more frequent the event, the higher.
func worthSaying(event hook.Event) bundles.Urgency {
	switch event.Name {
	case hook.SessionStart:
		return bundles.Stale
	case hook.UserPromptSubmit:
		return bundles.Expiring
	case hook.PreToolUse:
		return bundles.Imminent
	default:
		return bundles.Imminent + 1
	}
}
