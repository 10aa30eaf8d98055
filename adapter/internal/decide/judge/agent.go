package judge

import (
	"slices"

	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// fitToAgent changes what the agent would ignore or take the wrong way.
func fitToAgent(result decision.Decision, described input.Input, headless bool) decision.Decision {
	event := described.Payload.Event()
	if !described.Facts.Complete {
		result = result.WithoutAllow()
	}
	// A subagent's defer only ends the subagent, and the run goes on as a success.
	if !headless || event.Name != hook.PreToolUse || described.Payload.Text("agent_id") != "" {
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
