package layers

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
)

// layer is one policy in force. It loads in the background, and one that fails to load fails
// every decision: nothing weaker takes its place.
type layer struct {
	name    string
	loading *deadline.Task[loaded]
	settler *settler
}

// loaded is as much of a layer as could be had.
type loaded struct {
	// evaluator is nil after an error, and for bundles that bring only settings.
	evaluator judge.Layer
	// source is nil when not even the files could be read, and for a layer that is read on demand.
	source *policy.Source
	// bundles is set for the layer of the installed bundles.
	bundles *store.Installed
}

func start(name string, load func() (loaded, error)) layer {
	return layer{name, deadline.Start(load), &settler{}}
}

func compile(source policy.Source, readErr error, options policy.Options) (loaded, error) {
	if readErr != nil {
		return loaded{}, readErr
	}
	compiled, err := policy.Compile(source, options)
	if err != nil {
		return loaded{source: &source}, err
	}
	return loaded{evaluator: compiled, source: &source}, nil
}

func (l layer) wait(ctx context.Context) (loaded, error) {
	result, err := l.loading.Wait(ctx)
	if err != nil {
		err = fmt.Errorf("load policy %s: %w", l.name, err)
	}
	return result, err
}

var errStillLoading = errors.New("it did not load in time")

// now is wait without the waiting.
func (l layer) now() (loaded, error) {
	ended, end := context.WithCancelCause(context.Background())
	end(errStillLoading)
	return l.wait(ended)
}

// mayMention reports whether the text may be in the layer's files, which is all that can be told
// of a layer that does not compile.
func (l loaded) mayMention(text string) bool { return l.source == nil || l.source.Mentions(text) }

func (l layer) Name() string { return l.name }

func (l layer) Covers(event hook.Event) bool {
	result, err := l.now()
	switch {
	case result.bundles != nil && event.Name == hook.SessionStart:
		return true // where the user hears of a stale bundle
	case err != nil:
		return result.mayMention(event.Package())
	default:
		return result.evaluator != nil && result.evaluator.Covers(event)
	}
}

func (l layer) Evaluate(ctx context.Context, query policy.Query) (decision.Decision, error) {
	result, err := l.wait(ctx)
	var decided decision.Decision
	if result.evaluator != nil {
		decided, err = result.evaluator.Evaluate(ctx, query)
	}
	if err == nil && l.settler != nil {
		decided, err = l.settler.settle(ctx, result.evaluator, query, decided)
	}
	if result.bundles == nil {
		return decided, err
	}
	// An expired bundle is an error, but its findings stay: a lenient on_error must not lift them.
	freshness := result.bundles.Freshness(time.Now())
	if freshness.Urgency >= worthSaying(query.Event) {
		decided.Findings = append(decided.Findings, decision.Finding{Level: decision.Warn, Reason: freshness.Warning})
	}
	return decided, errors.Join(err, freshness.Err)
}
