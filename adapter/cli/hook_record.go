package cli

import (
	"context"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/judge"
	"github.com/regohook/regohook/adapter/internal/layers"
)

// record logs the outcome, and returns it as it is to be enforced. Its ctx may have ended.
func record(_ context.Context, _ config.Config, _ layers.Stack, outcome judge.Outcome) judge.Outcome {
	return outcome
}
