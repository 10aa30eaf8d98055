package decision

import (
	"fmt"
	"slices"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

const wrapper = "hookSpecificOutput"

// RememberKey is the set of marks that a decision adds to the session.
const RememberKey = "remember"

// SetKeys lists the keys that hold a set of findings for the event.
func SetKeys(event hook.Event) []string {
	var keys []string
	for _, verdict := range event.Verdicts {
		keys = append(keys, string(verdict))
	}
	if event.Context {
		keys = append(keys, string(Context))
	}
	return append(keys, string(Warn), string(Shadow))
}

// Keys lists every key that a decision for the event may have.
func Keys(event hook.Event) []string {
	keys := append(SetKeys(event), RememberKey, "systemMessage", wrapper, "hookEventName")
	if event.Context {
		keys = append(keys, "additionalContext")
	}
	if verdict, reason := directKeys(event); verdict != "" {
		keys = append(keys, verdict, reason)
	}
	if event.Blocking == hook.ByBehavior {
		keys = append(keys, "decision")
	}
	for _, field := range event.Fields() {
		keys = append(keys, field.Name)
	}
	return keys
}

// directKeys names Claude Code's own fields for the event's verdict and its reason.
func directKeys(event hook.Event) (verdict, reason string) {
	switch event.Blocking {
	case hook.ByPermissionDecision:
		return "permissionDecision", "permissionDecisionReason"
	case hook.ByBehavior:
		return "behavior", "message"
	case hook.ByDecisionBlock, hook.ByExitStatus:
		return "decision", "reason"
	default:
		return "", ""
	}
}

// CheckHelper says whether a name that is not one of Keys can pass for a helper rule. It cannot
// if it looks meant for Claude Code, because ignoring it would fail open.
func CheckHelper(event hook.Event, name string) error {
	meantForClient := []string{
		"deny", "defer", "ask", "allow", "context", "permissionDecision", "additionalContext", hook.UpdatedInput,
	}
	switch {
	case slices.Contains(meantForClient, name):
		return fmt.Errorf("the %s event cannot carry %q: %s", event.Name, name, suggest.Hint("", SetKeys(event)))
	case name == "decision":
		return fmt.Errorf(`"decision" inside the decision is never read: put it in package claude.%s, or %s`,
			event.Package(), suggest.Hint("", SetKeys(event)))
	}
	if meant, ok := suggest.Nearest(name, Keys(event)); ok {
		return fmt.Errorf("unknown key %q: did you mean %q?", name, meant)
	}
	return nil
}
