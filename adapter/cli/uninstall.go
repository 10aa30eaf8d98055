package cli

import (
	"bytes"
	"encoding/json"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/setup/deploy"
)

func uninstallCommand() *cli.Command {
	return &cli.Command{
		Name:  "uninstall",
		Usage: "Take the hook out of Claude Code's settings, or another agent's",
		Description: "Every other setting is kept, and so are regohook's config, bundles and log.\n\n" +
			"  regohook uninstall\n" +
			"  sudo regohook uninstall --scope managed",
		Flags: []cli.Flag{
			scopeFlag(), agentFlag("edit the settings of"), switchFlag("print", "print the settings as they would be, and change nothing"),
			rootFlag("edit the files staged under `DIR`"), osFlag(),
		},
		Action: uninstall,
	}
}

func uninstall(c *cli.Context) error {
	target, err := readTarget(c)
	if err != nil {
		return err
	}
	if c.Bool("print") {
		return printRemainder(c, target)
	}
	changed, reporter := false, newReporter(c)
	step := reporter.Step
	reporter.Step = func(action, subject string) {
		changed = true
		step(action, subject)
	}
	if err := deploy.Uninstall(target, reporter); err != nil {
		return asUsage(err)
	}
	if !changed {
		screen(c).Line("regohook is not registered in the %s settings. `regohook doctor` shows where it is.", target.Scope)
	}
	return nil
}

func printRemainder(c *cli.Context, target deploy.Target) error {
	text, err := deploy.Remainder(target)
	start := bytes.IndexByte(text, '{')
	switch {
	case err != nil:
		return asUsage(err)
	case target.Agent != "": // it may be TOML, or have comments
		_, err = io.WriteString(c.App.Writer, display.SafeJSON(string(text)))
		return err
	case start < 0:
		return screen(c).JSON(json.RawMessage("{}"))
	}
	return screen(c).JSON(json.RawMessage(text[start:]))
}
