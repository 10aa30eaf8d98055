package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/audit/records"
	"github.com/regohook/regohook/adapter/internal/audit/report"
	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/setup/deploy"
)

const defaultReportFile = "regohook-report.html"

func reportCommand() *cli.Command {
	return &cli.Command{
		Name:      "report",
		Usage:     "Make one HTML page about a machine's or a fleet's decisions",
		ArgsUsage: "[PATH...]",
		Description: "A PATH is a file or folder of collected events and status reports, or - for stdin. " +
			"With none, the local log is read.\n\n" +
			"  regohook report --output report.html\n" +
			"  regohook report collected --since 30d --output fleet.html\n" +
			"  regohook report collected --json",
		Flags: append(whoAndWhenFlags(),
			&cli.StringFlag{
				Name: "output", Aliases: []string{"o"}, TakesFile: true,
				Usage: "write to `FILE`, or with - to stdout", DefaultText: defaultReportFile + ", or stdout with --json",
			},
			&cli.StringFlag{Name: "silent-after", Value: "3d", Usage: "call a machine silent after `TIME` with no event or heartbeat"},
			switchFlag("json", "give the figures as JSON"),
			configFlag(),
		),
		Action: writeReport,
	}
}

func writeReport(c *cli.Context) error {
	filter, err := logFilter(c)
	if err != nil {
		return err
	}
	silentAfter, ok := history.ParseLength(c.String("silent-after"))
	if !ok {
		return usagef("--silent-after is %q: give a length of time such as 12h or 7d", c.String("silent-after"))
	}
	tally := report.NewTally(report.Options{Filter: filter, SilentAfter: silentAfter, Now: time.Now()})
	source, err := openEvents(c, history.Filter{}) // the tally filters for itself
	if err != nil {
		return err
	}
	output := c.String("output")
	if !c.Bool("json") {
		output = cmp.Or(output, defaultReportFile)
	}
	if slices.ContainsFunc(source.paths, func(path string) bool { return deploy.SameFile(path, output) }) {
		return usagef("--output is %s, which is also to be read: name another file", output)
	}

	erase := source.showProgress(c.App.ErrWriter)
	err = source.readAll(tally.Add, tally.Hear)
	if erase(); err != nil {
		return err
	}
	source.warn()
	figures := tally.Report(&source.Reader)
	if figures.Selection = selection(c); len(figures.Machines) == 0 {
		return errors.New("no " + source.nothingFound(filter))
	}
	return saveReport(c, figures, output)
}

// selection repeats the filters, so that a report on a part is not taken for the whole.
func selection(c *cli.Context) string {
	var given []string
	for _, flag := range whoAndWhenFlags() {
		if name := flag.Names()[0]; c.IsSet(name) {
			given = append(given, "--"+name, cmp.Or(strings.Join(c.StringSlice(name), ","), c.String(name)))
		}
	}
	return strings.Join(given, " ")
}

func saveReport(c *cli.Context, figures report.Report, output string) (err error) {
	var text bytes.Buffer
	if c.Bool("json") {
		err = display.New(&text).JSON(figures)
	} else {
		err = figures.WriteHTML(&text)
	}
	if err != nil {
		return err
	}
	if output == "" || output == records.Stdin {
		_, err = text.WriteTo(c.App.Writer)
		return err
	}
	// Like the log, it quotes people's commands.
	if err := os.WriteFile(output, text.Bytes(), 0o600); err != nil {
		return fmt.Errorf("write the report: %w", err)
	}
	totals := figures.Totals
	screen(c).Line("Wrote %s: %s on %s; %d denied, %d asked.", display.Safe(output),
		counted(totals.Decisions, "decision"), counted(totals.Machines, "machine"), totals.Denied, totals.Asked)
	return nil
}
