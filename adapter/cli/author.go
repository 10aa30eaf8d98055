package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/author/lint"
	"github.com/regohook/regohook/adapter/internal/author/suite"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/display"
)

func authorCommands() []*cli.Command {
	return []*cli.Command{initCommand(), checkCommand(), testCommand()}
}

// policyDir is the command's argument, or else the working directory.
func policyDir(c *cli.Context) (string, error) {
	if c.NArg() > 1 {
		return oneArgument(c)
	}
	return cmp.Or(c.Args().First(), "."), nil
}

// namedConfig never looks for the machine's config, so that a policy gets the same result everywhere.
func namedConfig(c *cli.Context) (config.Config, error) {
	if c.IsSet("config") {
		return loadConfig(c)
	}
	return config.Default(), nil
}

// vetPolicy checks and tests a directory before it is published, and writes nothing there.
// What it finds goes to stderr.
func vetPolicy(c *cli.Context, dir string, settings config.Config) error {
	out := display.New(c.App.ErrWriter)
	findings := lint.Policy(c.Context, dir, lint.Options{Config: settings, Now: time.Now()})
	if printFindings(out, findings); hasErrors(findings) {
		return fmt.Errorf("the policy in %s has errors: see `regohook check %[1]s`", dir)
	}
	report, err := suite.Run(c.Context, dir, suite.Options{Config: settings, Frozen: true})
	switch {
	case errors.Is(err, suite.ErrNoTests):
		// The check has warned of it.
	case err != nil:
		return fmt.Errorf("test %s: %w", dir, err)
	case report.Count(suite.Fail) > 0:
		printTests(out, report, false)
		return fmt.Errorf("the tests of %s fail: see `regohook test %[1]s`", dir)
	}
	return nil
}
