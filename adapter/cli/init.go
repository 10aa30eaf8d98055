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
		Description: "Writes the pack, its library, an example rule and tests. Nothing is overwritten. " +
			"Copy the pack if you want to review each change to it before it is in force. " +
			"To have it follow the installed program, use --minimal and set `builtin: true`.\n\n" +
			"  regohook init policy\n" +
			"  regohook init policy --update --dry-run",
		Flags: []cli.Flag{
			switchFlag("minimal", "leave the pack out: only the library and one rule"),
			switchFlag("update", "replace the copied pack, library and schema with this program's"),
			switchFlag("dry-run", "with --update, only show what would change"),
		},
		Action: func(c *cli.Context) error {
			dir, err := oneArgument(c)
			switch {
			case err != nil:
				return err
			case c.Bool("update") && c.Bool("minimal"):
				return usagef("--update keeps the kind of repository that is there: leave out --minimal")
			case c.Bool("update"):
				err = updatePolicy(c, dir)
			case c.Bool("dry-run"):
				return usagef("--dry-run goes with --update")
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
	kept, err := scaffold.Create(dir, c.Bool("minimal"))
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
	for _, name := range kept {
		out.Line("Kept your %s.", name)
	}
	out.Line("Wrote a policy. Start from %s, then:\n", display.Safe(filepath.Join(dir, "claude/pretooluse/decision/example.rego")))
	out.Line("  regohook explain --policy %s 'curl -k https://example.com'\n  regohook test %[1]s\n  regohook check %[1]s", display.Safe(word))
	return nil
}

func updatePolicy(c *cli.Context, dir string) error {
	update, err := scaffold.PlanUpdate(dir)
	updated, removed, saved := "would update", "would remove", "would be saved"
	if err == nil && !c.Bool("dry-run") {
		err, updated, removed, saved = update.Apply(), "updated", "removed", "is saved"
	}
	if err != nil {
		return err
	}
	out := screen(c)
	for _, line := range update.Rules {
		out.Line("%s", display.Safe(line))
	}
	for _, name := range update.Written {
		out.Line("%s %s", updated, name)
	}
	for _, name := range update.Removed {
		out.Line("%s %s", removed, display.Safe(name))
	}
	if len(update.Written)+len(update.Removed) == 0 {
		out.Line("The copies are up to date.")
	} else if !c.Bool("dry-run") {
		out.Line("Now run `regohook test` on the folder, and commit the changes.")
	}
	for _, name := range update.Edited {
		out.Line("%s you edited %s. Your version %s as %[2]s%[4]s, where it has no effect: move the change to a file of your own, or to the settings.",
			out.Paint(display.Yellow, "Warning:"), display.Safe(name), saved, scaffold.EditedSuffix)
	}
	return nil
}
