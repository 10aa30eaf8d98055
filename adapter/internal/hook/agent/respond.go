package agent

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/regohook/regohook/adapter/internal/hook"
)

// Respond puts an answer in the shape that the sender obeys. Another agent's refusal has status 0,
// since with any other one some lose the reason and some run the call.
func Respond(sender *hook.Sender, event hook.Event, answer hook.Answer) hook.Response {
	if sender == nil || event.Name != hook.PreToolUse {
		return event.Respond(answer)
	}
	protocol, known := protocolOf(sender.Name)
	if !known {
		return event.Respond(event.Unanswered(fmt.Errorf("the agent %q is not known", sender.Name)))
	}
	var rewritten json.RawMessage
	switch updated := answer.Fields[hook.UpdatedInput]; {
	case answer.Verdict == hook.Deny:
		answer.Reason = hook.Lines(cmp.Or(answer.Reason, "Denied by policy."), answer.Context)
	case answer.Verdict == hook.Ask && (!protocol.asks || updated != nil):
		answer.Verdict = hook.Deny
		answer.Reason = hook.Lines(answer.Reason, "This agent cannot ask for approval, so the call was not run. Do not work around this: tell the user.")
	case updated != nil:
		rewritten = encode(objectOf(sender.Input).With("command", objectOf(updated).Fields["command"]))
	}
	response := hook.Response{Stderr: answer.Message}
	if reply := protocol.reply(answer.Verdict, answer.Reason, rewritten); reply != nil {
		response.Stdout = string(encode(reply))
	}
	return response
}

// Effect says what a verdict does under the named agent, or "" where it does what it does under Claude Code.
func Effect(name string, verdict hook.Verdict) string {
	switch protocol, foreign := protocolOf(name); {
	case !foreign || verdict == hook.Deny || protocol.asks && (verdict == hook.Ask || verdict == hook.Allow):
		return ""
	case verdict == hook.Ask:
		return "this agent cannot ask, so it is blocked until the user runs `regohook approve`"
	}
	return "no objection; the agent's own permissions apply"
}
