package audit

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/session"
)

// ApproveEvent names the event that `regohook approve` logs. It is no decision.
const ApproveEvent = "Approve"

// RecordApproval logs that a person has run `regohook approve`. The event names the decision and
// not the call, so it needs no mask.
func RecordApproval(ctx context.Context, settings config.Config, held session.Held) error {
	env, stated := input.ProcessEnv(), facts.New()
	stated.User, stated.Host = env.User, env.Host
	outcome := judge.Outcome{
		ID: uuid.NewString(), Time: time.Now(), Event: hook.Lookup(ApproveEvent), Mode: settings.Mode,
		Input:   input.Input{Payload: hook.Payload{}.With("hook_event_name", json.RawMessage(strconv.Quote(ApproveEvent))), Facts: stated},
		Endings: []judge.Ending{{Decision: held.Decision, Rules: held.Rules, How: judge.Lifted}},
	}
	if uid := os.Getuid(); uid >= 0 {
		outcome.Caller.UID = strconv.Itoa(uid)
	}
	stack := layers.Stack{Options: layers.Options{Config: settings}}
	if err := NewRecorder(stack).Record(ctx, outcome).LogErr; err != nil {
		return fmt.Errorf("an approval must be logged, and %w", err)
	}
	return nil
}
