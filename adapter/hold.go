package adapter

import (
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
	if !stopped || call.Caller.Address != "" {
		return outcome
	}
	held.Tool, held.Cwd = call.Payload.Text("tool_name"), call.Payload.Text("cwd")
	held.Call, held.Reason = audit.Shown(outcome)
	if !call.Caller.Served && session.DeskOf(e.stack.Config).Hold(held) != nil {
		return outcome // the verdict stands, and nobody is sent to a command that would not find it
	}
	if outcome.Held = &held; call.Headless && held.Verdict == hook.Ask {
		outcome.Answer.Reason = hook.Lines(outcome.Answer.Reason, held.Advice())
	}
	return outcome
}
