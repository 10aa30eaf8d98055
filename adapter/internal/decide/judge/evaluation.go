package judge

import (
	"context"
	"errors"
	"fmt"

	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/input"
)

// errNoLayers keeps the zero Judge from letting everything through.
var errNoLayers = errors.New("no policy is loaded")

// query is the question that every layer gets.
func (r *round) query(described input.Input) (policy.Query, error) {
	if len(r.Layers) == 0 {
		return policy.Query{}, errNoLayers
	}
	value, err := policy.InputValue(described.Payload, described.Facts)
	return policy.Query{Event: described.Payload.Event(), Input: value, Locate: r.call.Locate, Tracer: r.call.Tracer}, err
}

// evaluation is one layer at work on a query.
type evaluation struct {
	layer Layer
	task  *deadline.Task[decision.Decision]
}

func startEvaluation(ctx context.Context, layer Layer, query policy.Query) evaluation {
	task := deadline.Start(func() (decision.Decision, error) { return layer.Evaluate(ctx, query) })
	if query.Tracer != nil {
		_, _ = task.Wait(ctx) // a tracer follows one evaluation at a time
	}
	return evaluation{layer, task}
}

// wait returns what the layer says, with its name on each finding and on a timeout.
func (e evaluation) wait(ctx context.Context) (decision.Decision, error) {
	result, err := e.task.Wait(ctx)
	if err != nil && ctx.Err() != nil && errors.Is(err, context.Cause(ctx)) {
		err = fmt.Errorf("policy %s: %w", e.layer.Name(), context.Cause(ctx))
	}
	for i := range result.Findings {
		result.Findings[i].Layer = e.layer.Name()
	}
	return result, err
}

// tally is what the layers have said so far, and what went wrong.
type tally struct {
	merged decision.Decision
	err    error
}

func (t *tally) add(result decision.Decision, err error) {
	t.merged, t.err = merge(t.merged, result, errors.Join(t.err, err))
}

// merge joins two decisions, and adds any conflict between them to the errors so far.
func merge(first, second decision.Decision, err error) (decision.Decision, error) {
	merged, conflict := first.Merge(second)
	return merged, errors.Join(err, conflict)
}
