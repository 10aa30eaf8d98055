package cli

import (
	"fmt"
	"path/filepath"

	"github.com/urfave/cli/v2"
	"mvdan.cc/sh/v3/syntax"

	"github.com/regohook/regohook/adapter/internal/author/scaffold"
	"github.com/regohook/regohook/adapter/internal/author/suite"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/display"
)

func initCommand() *cli.Command {
	return &cli.Command{
		Name:      "init",
		Usage:     "Start a policy repository that stock OPA can test and build",
		ArgsUsage: "DIR",
		Description: "Writes the pack, its library, an example rule and tests. Nothing is overwritten.\n\n" +
			"  regohook init policy\n" +
			"  regohook init policy --update",
		Flags: []cli.Flag{
			switchFlag("minimal", "leave the pack out: only the library and one rule"),
			switchFlag("update", "replace the copied pack, library and schema with this program's"),
		},
		Action: func(c *cli.Context) error {
			dir, err := oneArgument(c)
			switch {
			case err != nil:
				return err
			case c.Bool("update") && c.Bool("minimal"):
				return usagef("--update keeps the kind of repository that is there: leave out --minimal")
			case c.Bool("update"):
				err = updatePolicy(screen(c), dir)
			default:
				err = createPolicy(c, dir)
			}
			if err != nil {
				return fmt.Errorf("init %s: %w", dir, err)
			}
			return nil
		},
	}
}

func createPolicy(c *cli.Context, dir string) error {
	changes, err := scaffold.Create(dir, c.Bool("minimal"))
	if err != nil {
		return err
	}
	if _, err := suite.Run(c.Context, dir, suite.Options{Config: config.Default()}); err != nil {
		return fmt.Errorf("the files are written, but the fixtures could not be recorded: %w", err)
	}
	word, err := syntax.Quote(dir, syntax.LangBash)
	if err != nil {
		return err
	}
	out := screen(c)
	for _, name := range changes.Kept {
		out.Line("Kept your %s.", name)
	}
	out.Line("Wrote a policy. Start from %s, then:\n", display.Safe(filepath.Join(dir, "claude/pretooluse/decision/example.rego")))
	out.Line("  regohook explain --policy %s 'curl -k https://example.com'\n  regohook test %[1]s\n  regohook check %[1]s", display.Safe(word))
	return nil
}

func updatePolicy(out display.Screen, dir string) error {
	changes, err := scaffold.Update(dir)
	for _, name := range changes.Written {
		out.Line("updated %s", name)
	}
	for _, name := range changes.Removed {
		out.Line("removed %s", display.Safe(name))
	}
	if err == nil && len(changes.Written)+len(changes.Removed) == 0 {
		out.Line("The copies are up to date.")
	} else if err == nil {
		out.Line("Now run `regohook test` on the folder, and commit the changes.")
	}
	return err
}
