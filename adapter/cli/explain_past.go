package cli

import (
	"errors"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/judge"
)

// pastFlags name a decision in the log.
func pastFlags() []cli.Flag { return nil }

func wantsPast(*cli.Context) bool { return false }

// pastOutcome reads the decision that the flags name.
func pastOutcome(*cli.Context, config.Config) (judge.Outcome, error) {
	return judge.Outcome{}, errors.New("this build keeps no log")
}
