package hook

import (
	"fmt"
	"strings"
)

// OnError is how hard an error lands on an event that can be refused.
type OnError string

// The values of the config's on_error.
const (
	FailDeny OnError = "deny"
	FailAsk  OnError = "ask"
	FailPass OnError = "pass"
)

// maxCauseBytes keeps a long list of compile errors from flooding the model's context.
const maxCauseBytes = 2000

// Unanswered is the answer when the rules' own was lost, as in a crash. That may have been a
// deny, so on_error does not apply.
func (e Event) Unanswered(cause error) Answer { return e.Failed(cause, FailDeny) }

// Failed is the one place where an error becomes an answer.
func (e Event) Failed(cause error, onError OnError) Answer {
	why := cause.Error()
	if len(why) > maxCauseBytes {
		why = strings.ToValidUTF8(why[:maxCauseBytes], "") + "..."
	}
	why = strings.TrimSuffix(why, ".")

	switch {
	case e.Failure == Notify || onError == FailPass:
		return Answer{Failed: true, Message: fmt.Sprintf(
			"regohook could not fully judge this %s event: %s. Run `regohook doctor`.", e.Name, why)}
	case onError == FailAsk && e.Carries(Ask):
		text := fmt.Sprintf("regohook could not judge this call, so it needs your approval: %s. Run `regohook doctor`.", why)
		return Answer{Failed: true, Verdict: Ask, Reason: text, Message: text}
	default:
		return Answer{Failed: true, Verdict: Deny, Reason: fmt.Sprintf(
			"regohook could not judge this call, so it is blocked: %s.\n"+
				"If the cause lies in the call, correct it and send it again. "+
				"Otherwise do not work around this: stop and tell the user, who can run `regohook doctor`.", why)}
	}
}
