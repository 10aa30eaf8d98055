package judge

import (
	"context"
	"fmt"

	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// judgeAgain gives a second look to a call that has several parts, or that a policy has rewritten.
func (r *round) judgeAgain(ctx context.Context, result decision.Decision) (decision.Decision, error) {
	result, err := r.judgeParts(ctx, result)
	if err != nil || result.Fields[hook.UpdatedInput] == nil || result.Verdict() == hook.Deny {
		return result, err
	}
	return r.judgeRewrite(ctx, result)
}

// describe states the facts of a part or a rewrite, which belongs to the same session as the call.
func (r *round) describe(ctx context.Context, payload hook.Payload) (input.Input, error) {
	described, err := r.call.Describe(ctx, payload)
	described.Facts.Session = r.described.Facts.Session
	return described, err
}

// judgeParts judges each part of a call alone, so that a rule which reads tool_input sees every
// file of a patch. An allow may have been meant for the first part only.
func (r *round) judgeParts(ctx context.Context, result decision.Decision) (decision.Decision, error) {
	for _, part := range r.described.Payload.Parts() {
		described, err := r.describe(ctx, part)
		if err != nil {
			return result, err
		}
		second, err := r.askLayers(ctx, described)
		if result.Fields[hook.UpdatedInput] == nil {
			second = second.Tightening(hook.UpdatedInput) // no agent can apply it, so it refuses the call
		} else {
			second = second.Tightening()
		}
		if result, err = merge(result.WithoutAllow(), second, err); err != nil {
			return result, err
		}
	}
	return result, nil
}

// judgeRewrite judges the input that would really run, since the agent will not ask again.
// That second look can only tighten, so a rewrite is applied once.
func (r *round) judgeRewrite(ctx context.Context, result decision.Decision) (decision.Decision, error) {
	payload := r.described.Payload.With("tool_input", result.Fields[hook.UpdatedInput])
	payloads := []hook.Payload{payload}
	if payload.EventName() == hook.PermissionRequest {
		payloads = append(payloads, payload.With("hook_event_name", []byte(`"`+hook.PreToolUse+`"`)))
	}
	for _, rewritten := range payloads {
		described, err := r.describe(ctx, rewritten)
		if err != nil {
			return result, fmt.Errorf("the policy's updatedInput: %w", err)
		}
		second, err := r.askLayers(ctx, described)
		if result, err = merge(result, second.Tightening(), err); err != nil {
			return result, err
		}
		if !described.Facts.Complete {
			result = result.WithoutAllow()
		}
	}
	return result, nil
}
