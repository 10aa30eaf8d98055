package cli

import (
	"errors"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/setup/claudecode"
	"github.com/regohook/regohook/adapter/internal/setup/deploy"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

func deployCommands() []*cli.Command {
	return []*cli.Command{installCommand(), uninstallCommand(), doctorCommand(), completionCommand()}
}

func scopeFlag() cli.Flag {
	return &cli.StringFlag{Name: "scope", Value: string(claudecode.User), Usage: "the settings to edit: `SCOPE` is user, project, local or managed"}
}

func rootFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "root", Usage: usage, TakesFile: true}
}

func osFlag() cli.Flag {
	return &cli.StringFlag{Name: "os", Category: managedFlags, Usage: "with --root or --print, act for the system `OS`: linux, darwin or windows"}
}

// readMachine reads --root and --os.
func readMachine(c *cli.Context) (machine platform.Machine, err error) {
	goos := runtime.GOOS
	if c.IsSet("os") {
		word := strings.Replace(strings.ToLower(c.String("os")), "macos", platform.MacOS, 1)
		if goos, err = pick("system", word, platform.Linux, platform.MacOS, platform.Windows); err != nil {
			return machine, err
		}
	}
	machine.Platform = platform.Of(goos)
	if c.IsSet("root") {
		machine.Root, err = filepath.Abs(c.String("root"))
	} else if goos != runtime.GOOS && !c.Bool("print") {
		err = usagef("files for another system need --root or --print")
	}
	return machine, err
}

// readTarget reads the flags that say which settings are meant.
func readTarget(c *cli.Context) (target deploy.Target, err error) {
	if target.Machine, err = readMachine(c); err != nil {
		return target, err
	}
	if target.Agent, err = readAgent(c); err != nil {
		return target, err
	}
	if err = refuseClaudeFlags(c, target.Agent); err != nil {
		return target, err
	}
	if target.Scope, err = pick("scope", c.String("scope"), claudecode.Scopes()...); err != nil || target.Scope == claudecode.Managed {
		return target, err
	}
	for _, flag := range c.Command.Flags {
		if grouped, ok := flag.(cli.CategorizableFlag); ok && grouped.GetCategory() == managedFlags && c.IsSet(flag.Names()[0]) {
			return target, usagef("--%s needs --scope managed", flag.Names()[0])
		}
	}
	return target, nil
}

// asUsage reports a fault in the request as bad usage.
func asUsage(err error) error {
	if errors.As(err, new(deploy.RequestError)) {
		return usageError{err}
	}
	return err
}

func newReporter(c *cli.Context) deploy.Reporter {
	out := screen(c)
	return deploy.Reporter{
		Step: func(action, subject string) {
			out.Line("%s %s", out.Paint(display.Faint, display.Pad(action, len("unchanged"))), display.Safe(subject))
		},
		Warn: func(message string) { newLogger().Warn(message) },
	}
}
