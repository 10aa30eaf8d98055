package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/decide/memory"
	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/session"
)

func approveCommand() *cli.Command {
	return &cli.Command{
		Name:      "approve",
		Usage:     "Let a call that was stopped through once",
		ArgsUsage: "[ID]",
		Description: "For a run in which nobody can be asked. Run it in your own terminal: it shows the call, and asks you. " +
			"ID is the decision's id, or its start.\n\n" +
			"  regohook approve 1f0c9b2e\n" +
			"  regohook approve --last",
		Flags:  []cli.Flag{switchFlag("last", "the last call that was stopped"), configFlag()},
		Action: approve,
	}
}

func approve(c *cli.Context) error {
	id := strings.TrimSpace(c.Args().First())
	if c.NArg() > 1 || c.Bool("last") == (id != "") {
		return usagef("name one call: by its decision id, or with --last")
	}
	settings, err := loadConfig(c)
	if err != nil {
		return err
	}
	desk := session.DeskOf(settings)
	held, err := desk.Find(id)
	switch {
	case err != nil:
		return err
	case !memory.Approvable(settings, held.Verdict):
		return fmt.Errorf("your administrator's policy denies this call (%s), and only they can make an exception", strings.Join(held.Rules, ", "))
	case !display.IsTerminal(os.Stdin):
		return errors.New("an approval must come from a person: run this in your own terminal")
	}

	out := screen(c)
	printHeld(out, held)
	out.Line("\nLet this call through once? [y/N]")
	answer, _ := bufio.NewReader(c.App.Reader).ReadString('\n') // no answer is no
	if !slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer))) {
		return errors.New("not approved")
	}
	if err := audit.RecordApproval(c.Context, settings, held); err != nil {
		return err
	}
	if err := desk.Grant(held); err != nil {
		return fmt.Errorf("keep the approval: %w", err)
	}
	out.Line("Approved. Have the agent send the same call again within %.0f minutes.", session.GrantFor.Minutes())
	return nil
}

func printHeld(out display.Screen, held session.Held) {
	out.Line("%s %s in %s, %s", out.Paint(display.StyleOf(string(held.Verdict)), display.Safe(string(held.Verdict))+":"),
		display.Safe(held.Tool), display.Safe(held.Cwd), held.Time.Local().Format(time.DateTime))
	var arguments hook.Payload
	_ = json.Unmarshal([]byte(held.Call), &arguments.Fields) // only a call with an object for input is held
	for _, name := range slices.Sorted(maps.Keys(arguments.Fields)) {
		value := cmp.Or(arguments.Text(name), string(arguments.Fields[name]))
		out.Line("  %s: %s", display.Safe(name), out.Paint(display.Bold, display.SafeLines(value, "    ")))
	}
	out.Line("\n%s", display.SafeLines(held.Reason, ""))
}
