package memory

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/deadline"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/engine/decision"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input/transcript"
	"github.com/regohook/regohook/adapter/internal/session"
)

// forgetAskAfter is when an ask whose ending is nowhere to be found is no longer looked for.
const forgetAskAfter = 12 * time.Hour

// witness learns how earlier asks ended. No hook has to run after each tool for that: the next
// call finds the result in the transcript. Where PostToolUse is registered anyway, it tells too.
func (v *Visit) witness(ctx context.Context) map[string]bool {
	payload, open := v.call.Payload, map[string]string{}
	own := payload.Text("tool_use_id")
	for _, ask := range v.state.Asks {
		if ask.ToolUse != own {
			open[ask.ToolUse] = ask.AgentID
		}
	}
	if v.state.Version == 0 && payload.Text("session_id") != "" {
		open[transcript.AnyCall] = ""
	}
	ran := map[string]bool{}
	if len(open) > 0 && v.call.Witness != nil {
		seen, err := deadline.Await(ctx, func() (map[string]bool, error) { return v.call.Witness(open), nil })
		maps.Copy(ran, seen)
		if _, isFirst := open[transcript.AnyCall]; isFirst && err != nil {
			ran[transcript.AnyCall] = true // without an answer, the session may have begun before its memory
		}
	}
	if own != "" && showsRun(payload) {
		ran[own] = true
	}
	return ran
}

// showsRun reports whether the event follows a tool that ran. An error can reach either event, and
// only one with an exit code is surely no refusal.
func showsRun(payload hook.Payload) bool {
	switch payload.EventName() {
	case "PostToolUse":
		failure, failed := strings.CutPrefix(payload.Text("tool_response"), "Error: ")
		return !failed || strings.HasPrefix(failure, transcript.ExitCodePrefix)
	case "PostToolUseFailure":
		return strings.HasPrefix(payload.Text("error"), transcript.ExitCodePrefix)
	}
	return false
}

// isLate reports whether the session has made calls that no memory knows of.
func (v *Visit) isLate() bool {
	return v.ran[transcript.AnyCall] && v.served().Version == 0 && v.stated.Session.Started == 0
}

// asks reports whether a person is about to be asked about a call that can be told from others.
// Only Claude Code shows how an ask ended.
func asks(outcome judge.Outcome) bool {
	return outcome.Answer.Verdict == hook.Ask && outcome.Mode != config.Shadow && outcome.Input.Payload.Sender == nil &&
		outcome.Event.Name == hook.PreToolUse && outcome.Input.Payload.Text("tool_use_id") != ""
}

// settles reports whether this call closes an earlier ask: it has learnt the ending, it is the same
// call's second pass, which alone counts, or it has waited long enough.
func (v *Visit) settles(ask session.Ask) bool {
	_, ended := v.ran[ask.ToolUse]
	return ended || time.Since(time.Unix(ask.Time, 0)) > forgetAskAfter ||
		v.call.Payload.EventName() == hook.PreToolUse && ask.ToolUse == v.call.Payload.Text("tool_use_id")
}

func (v *Visit) noteAsks(state *session.State, outcome *judge.Outcome) {
	for _, ask := range state.Asks {
		if !v.settles(ask) {
			continue
		}
		ran, ended := v.ran[ask.ToolUse]
		if state.End(ask.ToolUse, ran); ended {
			how := map[bool]string{true: judge.Approved, false: judge.Refused}[ran]
			outcome.Endings = append(outcome.Endings, judge.Ending{Decision: ask.Decision, Rules: ask.Rules, How: how})
		}
	}
	if !asks(*outcome) {
		return
	}
	payload := v.call.Payload
	asked := outcome.Decision.Without(func(finding decision.Finding) bool { return finding.Level != decision.Level(hook.Ask) })
	ask := session.Ask{
		Decision: outcome.ID, ToolUse: payload.Text("tool_use_id"), AgentID: payload.Text("agent_id"),
		Time: outcome.Time.Unix(), Rules: asked.RuleIDs(),
	}
	for _, finding := range asked.Findings {
		if finding.Approval != "" && !slices.Contains(ask.Approvals, finding.Approval) {
			ask.Approvals = append(ask.Approvals, finding.Approval)
		}
	}
	state.Await(ask)
}
