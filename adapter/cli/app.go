// Package cli is the regohook command line.
package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/sirupsen/logrus"
	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/transport/stdio"
)

// Exit statuses outside the hook command.
const (
	exitFailed = 1
	exitUsage  = 2
)

// errReported ends a command with status 1 when its report has already said why.
var errReported = errors.New("see the report")

// Run runs the command that args, as in os.Args, name. It returns the exit status.
func Run(args []string) int {
	if words, ok := hookInvocation(args[1:]); ok {
		return stdio.Hook{Words: words, Stdin: os.Stdin, Decide: decide}.Run()
	}
	if len(args) == 1 {
		if stdin := waitingEvent(); stdin != nil {
			return stdio.Hook{Stdin: stdin, Decide: decideBorrowed, OwnConfig: true}.Run()
		}
	}
	app, output := newApp(), &display.Output{To: os.Stdout}
	app.Writer = output
	err := app.Run(append(args[:1:1], flagsFirst(app.Commands, args[1:])...))
	if output.Err != nil {
		err = fmt.Errorf("the output is incomplete: %w", output.Err)
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		newLogger().Error(err)
	}
	if errors.As(err, new(usageError)) || errors.As(err, new(cli.ExitCoder)) {
		return exitUsage
	}
	return exitFailed
}

func newApp() *cli.App {
	app := &cli.App{
		Name:  "regohook",
		Usage: "Open Policy Agent for Claude Code",
		Description: "Judges each tool call with Rego before it runs. Try:\n\n" +
			"  regohook explain 'git push --force'\n" +
			"  regohook install\n" +
			"  regohook help COMMAND",
		Commands: slices.Concat(
			category("Decide", hookCommand(), explainCommand(), inputCommand(), rulesCommand(), approveCommand()),
			category("Write policy", authorCommands()...),
			category("Distribute", slices.Concat(bundleCommands(), serviceCommands())...),
			category("Audit", auditCommands()...),
			category("Set up", append(deployCommands(), versionCommand())...),
		),
		Flags:                     []cli.Flag{&cli.BoolFlag{Name: "version", Usage: "print the version", DisableDefaultText: true}},
		Action:                    withoutCommand,
		OnUsageError:              onUsageError,
		ExitErrHandler:            func(*cli.Context, error) {}, // only main exits
		DisableSliceFlagSeparator: true,                         // a path may hold a comma
		EnableBashCompletion:      true,
		HideVersion:               true,
	}
	wire(app.Commands)
	return app
}

func category(name string, commands ...*cli.Command) []*cli.Command {
	for _, command := range commands {
		command.Category = name
	}
	return commands
}

// screen is where a command's report goes.
func screen(c *cli.Context) display.Screen { return display.New(c.App.Writer) }

// newLogger writes diagnostics, on stderr only.
func newLogger() *logrus.Logger {
	logger := logrus.New()
	logger.SetOutput(os.Stderr)
	logger.SetFormatter(plainFormat{})
	return logger
}

type plainFormat struct{}

func (plainFormat) Format(entry *logrus.Entry) ([]byte, error) {
	prefix := "regohook: "
	if entry.Level == logrus.WarnLevel {
		prefix += "warning: "
	}
	return []byte(prefix + display.SafeLines(entry.Message, "  ") + "\n"), nil
}
