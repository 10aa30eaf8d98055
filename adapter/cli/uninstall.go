package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/setup/deploy"
)

func uninstallCommand() *cli.Command {
	return &cli.Command{
		Name:  "uninstall",
		Usage: "Take the hook out of Claude Code's settings",
		Description: "Every other setting is kept, and so are regohook's config, bundles and log.\n\n" +
			"  regohook uninstall\n" +
			"  sudo regohook uninstall --scope managed",
		Flags: []cli.Flag{
			scopeFlag(), switchFlag("print", "print the settings as they would be, and change nothing"),
			rootFlag("edit the files staged under `DIR`"), osFlag(),
		},
		Action: uninstall,
	}
}

func uninstall(c *cli.Context) error {
	machine, scope, err := readTarget(c)
	if err != nil {
		return err
	}
	if c.Bool("print") {
		text, err := deploy.Remainder(machine, scope)
		if err != nil {
			return err
		}
		return screen(c).JSON(text)
	}
	changed, reporter := false, newReporter(c)
	step := reporter.Step
	reporter.Step = func(action, subject string) {
		changed = true
		step(action, subject)
	}
	if err := deploy.Uninstall(machine, scope, reporter); err != nil {
		return err
	}
	if !changed {
		screen(c).Line("regohook is not registered in the %s settings. `regohook doctor` shows where it is.", scope)
	}
	return nil
}
