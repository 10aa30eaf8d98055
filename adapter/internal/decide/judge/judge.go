// Package judge takes one event through every layer to the answer that is enforced.
package judge

import (
	"context"
	"slices"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// Layer is one policy, compiled alone: a local one, or a remote OPA.
type Layer interface {
	Name() string
	// Covers reports whether the layer has, or may have, an entry point for the event.
	Covers(event hook.Event) bool
	// Evaluate is called for every event. Findings that come with an error still count.
	Evaluate(ctx context.Context, query policy.Query) (decision.Decision, error)
}

// Judge holds the layers in force. It is safe for concurrent use.
type Judge struct {
	Layers []Layer
	// Repository returns the layer of the repository at projectDir, or nil. It may itself be nil.
	Repository func(projectDir string) Layer
	Mode       config.Mode
	OnError    hook.OnError
}

// Covers reports whether any layer, the repository's aside, has an entry point for the event.
func (j Judge) Covers(event hook.Event) bool {
	return slices.ContainsFunc(j.Layers, func(layer Layer) bool { return layer.Covers(event) })
}

// round is the work on one call.
type round struct {
	Judge

	call      Call
	described input.Input
	// repository is opened after the other layers have spoken, so that it cannot slow them down.
	repository       Layer
	repositoryOpened bool
}

// Decide judges a call by its facts. Any error, panic or timeout becomes the event's refusal.
func (j Judge) Decide(ctx context.Context, call Call, described input.Input) Outcome {
	outcome, r := j.newOutcome(call, described), round{Judge: j, call: call, described: described}
	result, err := r.askLayers(ctx, described)
	if err == nil {
		result, err = r.judgeAgain(ctx, result) // only for a rewritten call, or a patch of several files
	}
	outcome.Decision, outcome.Err = fitToAgent(result, described, call.Headless), err
	return j.withAnswer(outcome, r.covers(outcome.Event))
}

// askLayers has every layer evaluate the input, and merges what they say: the strictest verdict wins.
func (r *round) askLayers(ctx context.Context, described input.Input) (decision.Decision, error) {
	query, err := r.query(described)
	if err != nil {
		return decision.Decision{}, err
	}
	// The layers work side by side, so that a slow one cannot use up the time of one that would deny.
	var evaluations []evaluation
	for _, layer := range r.Layers {
		evaluations = append(evaluations, startEvaluation(ctx, layer, query))
	}
	var said tally
	for _, each := range evaluations {
		said.add(each.wait(ctx))
	}
	if ctx.Err() == nil || said.err == nil {
		said.add(r.askRepository(ctx, described, query))
	}
	return said.merged, said.err
}
