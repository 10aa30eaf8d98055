package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// round is the work on one call.
type round struct {
	Judge

	call Call
	// repository is opened after the other layers have spoken, so that it cannot slow them down.
	repository       Layer
	repositoryOpened bool
}

func (r *round) describe(ctx context.Context, payload hook.Payload) (input.Input, error) {
	described, err := deadline.Await(ctx, func() (input.Input, error) { return r.call.Build(payload) })
	if described.Payload.Fields == nil {
		described = undescribed(payload)
	}
	return described, err
}

func (r *round) covers(event hook.Event) bool {
	return r.repository != nil && r.repository.Covers(event) || r.Covers(event)
}

func (r *round) decide(ctx context.Context, described input.Input) (decision.Decision, error) {
	if len(r.Layers) == 0 {
		return decision.Decision{}, errNoLayers
	}
	result, err := r.consult(ctx, described)
	if err == nil {
		result, err = r.judgeParts(ctx, described.Payload, result)
	}
	if err == nil && result.Fields[hook.UpdatedInput] != nil && result.Verdict() != hook.Deny {
		result, err = r.judgeRewrite(ctx, described.Payload, result)
	}
	return r.fitToAgent(described, result), err
}

// consult asks every layer, and merges what they say.
func (r *round) consult(ctx context.Context, described input.Input) (decision.Decision, error) {
	value, err := policy.InputValue(described)
	if err != nil {
		return decision.Decision{}, err
	}
	query := policy.Query{Event: described.Payload.Event(), Input: value, Locate: r.call.Locate, Tracer: r.call.Tracer}

	// The layers work side by side, so that a slow one cannot use up the time of one that would deny.
	var answers []func() (decision.Decision, error)
	for _, layer := range r.Layers {
		answers = append(answers, ask(ctx, layer, query))
	}
	var merged decision.Decision
	var errs []error
	add := func(result decision.Decision, err error) {
		var conflict error
		merged, conflict = merged.Merge(result)
		errs = append(errs, err, conflict)
	}
	for _, answer := range answers {
		add(answer())
	}
	if ctx.Err() != nil && errors.Join(errs...) != nil {
		return merged, errors.Join(errs...)
	}
	errs = append(errs, r.openRepository(ctx, described.Facts.ProjectDir))
	if r.repository != nil {
		add(r.askRepository(ctx, described, query))
	}
	return merged, errors.Join(errs...)
}

// ask starts a layer's evaluation, and returns the function that waits for it.
func ask(ctx context.Context, layer Layer, query policy.Query) func() (decision.Decision, error) {
	task := deadline.Start(func() (decision.Decision, error) { return layer.Evaluate(ctx, query) })
	if query.Tracer != nil {
		_, _ = task.Wait(ctx) // a tracer follows one evaluation at a time
	}
	return func() (decision.Decision, error) {
		result, err := task.Wait(ctx)
		if err != nil && ctx.Err() != nil && errors.Is(err, context.Cause(ctx)) {
			err = fmt.Errorf("policy %s: %w", layer.Name(), context.Cause(ctx))
		}
		for i := range result.Findings {
			result.Findings[i].Layer = layer.Name()
		}
		return result, err
	}
}

// judgeParts judges each part of a call alone, so that a rule which reads tool_input sees every
// file of a patch. An allow may have been meant for the first part only.
func (r *round) judgeParts(ctx context.Context, payload hook.Payload, result decision.Decision) (decision.Decision, error) {
	for _, part := range payload.Parts() {
		described, err := r.describe(ctx, part)
		if err != nil {
			return result, err
		}
		second, err := r.consult(ctx, described)
		if result.Fields[hook.UpdatedInput] == nil {
			second = second.Tightening(hook.UpdatedInput) // no agent can apply it, so it refuses the call
		} else {
			second = second.Tightening()
		}
		var conflict error
		result, conflict = result.WithoutAllow().Merge(second)
		if err := errors.Join(err, conflict); err != nil {
			return result, err
		}
	}
	return result, nil
}

// judgeRewrite judges the input that would really run, since the agent will not ask again.
// That second look can only tighten, so a rewrite is applied once.
func (r *round) judgeRewrite(ctx context.Context, payload hook.Payload, result decision.Decision) (decision.Decision, error) {
	payload = payload.With("tool_input", result.Fields[hook.UpdatedInput])
	payloads := []hook.Payload{payload}
	if payload.EventName() == hook.PermissionRequest {
		payloads = append(payloads, payload.With("hook_event_name", []byte(`"`+hook.PreToolUse+`"`)))
	}
	for _, rewritten := range payloads {
		described, err := r.describe(ctx, rewritten)
		if err != nil {
			return result, fmt.Errorf("the policy's updatedInput: %w", err)
		}
		second, err := r.consult(ctx, described)
		var conflict error
		result, conflict = result.Merge(second.Tightening())
		if err := errors.Join(err, conflict); err != nil {
			return result, err
		}
		if !described.Facts.Complete {
			result = result.WithoutAllow()
		}
	}
	return result, nil
}

// fitToAgent changes what the agent would ignore or take the wrong way.
func (r *round) fitToAgent(described input.Input, result decision.Decision) decision.Decision {
	event := described.Payload.Event()
	if !described.Facts.Complete {
		result = result.WithoutAllow()
	}
	// A subagent's defer only ends the subagent, and the run goes on as a success.
	if !r.call.Headless || event.Name != hook.PreToolUse || described.Payload.Text("agent_id") != "" {
		result = result.WithoutDefer()
	}
	if result.Halts() && event.Failure == hook.Refuse && result.Verdict() != hook.Deny {
		// Alone, "continue": false ends the turn only after the tool has run.
		result.Findings = append(result.Findings, decision.Finding{
			Level: decision.Level(hook.Deny), Reason: hook.Payload{Fields: result.Fields}.Text("stopReason"),
		})
	}
	rewrite, sender := result.Fields[hook.UpdatedInput], described.Payload.Sender
	if rewrite != nil && sender != nil && !sender.Rewrites && result.Verdict() != hook.Deny {
		// The call would run as it is.
		result.Findings = append(result.Findings, decision.Finding{
			Level: decision.Level(hook.Deny), Reason: "The policy rewrites this call, which this agent cannot apply. Send it again as: " + string(rewrite),
		})
	}
	if slices.Contains(event.Input, hook.StopHookActive) && string(described.Payload.Fields[hook.StopHookActive]) == "true" {
		// A deny or a context would send the agent back to work again, and so for ever.
		result = result.Without(func(finding decision.Finding) bool {
			return !finding.Repeat && (finding.Level == decision.Level(hook.Deny) || finding.Level == decision.Context)
		})
	}
	return result
}
