package pipeline

import (
	"encoding/json"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/memory"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/session"
)

// hold keeps a stopped call for `regohook approve`. The service leaves the keeping to its caller,
// in whose account the person will look.
func (e *Engine) hold(call judge.Call, outcome judge.Outcome) judge.Outcome {
	held, stopped := memory.Stopped(outcome)
	if !stopped || call.Forgetful || call.Caller.Address != "" {
		return outcome
	}
	held.Tool, held.Cwd = call.Payload.Text("tool_name"), call.Payload.Text("cwd")
	shown := outcome
	if sender := call.Payload.Sender; sender != nil && sender.Parts != nil {
		// The person approves all of a patch, and tool_input holds only its first file.
		whole, _ := json.Marshal(outcome.Input.Facts.Agent.ToolInput) // strings always encode
		held.Tool, shown.Input.Payload = sender.Tool, call.Payload.With("tool_input", whole)
	}
	held.Call, held.Reason = audit.Shown(shown)
	if !call.Caller.Served && session.DeskOf(e.stack.Config).Hold(held) != nil {
		return outcome // the verdict stands, and nobody is sent to a command that would not find it
	}
	if outcome.Held = &held; (call.Headless || call.Payload.Sender != nil) && held.Verdict == hook.Ask {
		outcome.Answer.Reason = hook.Lines(outcome.Answer.Reason, held.Advice())
	}
	return outcome
}
