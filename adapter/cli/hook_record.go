package cli

import (
	"context"
	"os"
	"strconv"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/judge"
	"github.com/regohook/regohook/adapter/internal/layers"
	"github.com/regohook/regohook/adapter/internal/redact"
)

// record logs the outcome, and returns it as it is to be enforced. Its ctx may have ended.
func record(ctx context.Context, settings config.Config, stack layers.Stack, outcome judge.Outcome) judge.Outcome {
	var caller audit.Caller
	if uid := os.Getuid(); uid >= 0 { // Windows has none
		caller.UID = strconv.Itoa(uid)
	}
	recorder := audit.NewRecorder(settings, audit.Options{Version: ownVersion(), Console: os.Stderr})
	outcome, err := recorder.Record(ctx, stack, outcome, caller)
	// With an error status, stderr goes to the model and already holds the reason.
	if err != nil && outcome.Response().Exit == 0 {
		newLogger().Warn(redact.Text(err.Error()))
	}
	return outcome
}
