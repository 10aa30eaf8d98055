package cli

import (
	"context"
	"math"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/display"
)

// followedEntries is how many past decisions --follow begins with, as tail does.
const followedEntries = 10

func logCommand() *cli.Command {
	return &cli.Command{
		Name:      "log",
		Usage:     "List or summarise past decisions",
		ArgsUsage: "[PATH...]",
		Description: "A PATH is a file or folder of collected events, or - for stdin. With none, the local log is read. " +
			"The oldest comes first. A filter may be repeated, or hold several values with commas.\n\n" +
			"  regohook log --verdict deny --since 7d\n" +
			"  regohook log --summary\n" +
			"  regohook log collected --user ana --rule git --json",
		Flags: append(whoAndWhenFlags(),
			&cli.StringSliceFlag{Name: "verdict", Usage: "with the `VERDICT` " + strings.Join(verdictFilters(), ", ")},
			&cli.StringSliceFlag{Name: "rule", Usage: "in which the rule `ID` fired, or one of that group"},
			&cli.StringSliceFlag{Name: "tool", Usage: "about the tool `NAME`"},
			&cli.StringSliceFlag{Name: "session", Usage: "in the session whose id begins with `ID`"},
			&cli.UintFlag{Name: "limit", Aliases: []string{"n"}, Usage: "only the last `N` that match", DefaultText: "all, or 10 with --follow"},
			&cli.BoolFlag{Name: "follow", Aliases: []string{"f"}, Usage: "go on as decisions are made", DisableDefaultText: true},
			switchFlag("summary", "give counts, the top rules and latency"),
			switchFlag("every-pass", "keep both passes of a managed hook over one call"),
			switchFlag("json", "print each event, or the summary, as JSON"),
			configFlag(),
		),
		Action: showLog,
	}
}

func showLog(c *cli.Context) error {
	if c.Bool("follow") && (c.Bool("summary") || c.NArg() > 0) {
		return usagef("--follow lists the local log: it does not go with --summary or a PATH")
	}
	filter, err := logFilter(c)
	if err != nil {
		return err
	}
	source, err := openEvents(c, filter)
	if err != nil {
		return err
	}

	out, summary, shown := screen(c), history.NewSummary(), 0
	format := func(entry history.Entry) string { return entryLine(out, entry, source.collected()) }
	if c.Bool("json") {
		format = func(entry history.Entry) string { return jsonLine(entry.Line) }
	}
	var sorted []timed[string]
	err = readLast(c, source, func(entry history.Entry) {
		switch shown++; {
		case c.Bool("summary"):
			summary.Add(entry.Event)
		case source.collected() && !c.Bool("json"):
			sorted = append(sorted, timed[string]{entry.Timestamp, format(entry)})
		default:
			out.Line("%s", format(entry))
		}
	})
	if err != nil {
		return err
	}
	for _, line := range newest(sorted, len(sorted)) {
		out.Line("%s", line.item)
	}

	source.warn()
	switch {
	case c.Bool("follow"):
		return follow(c.Context, source, out, format)
	case c.Bool("summary"):
		return printSummary(c, source, summary)
	case shown == 0 && (!c.IsSet("limit") || c.Uint("limit") > 0):
		newLogger().Info("no " + source.nothingFound(filter))
	}
	return nil
}

func follow(ctx context.Context, source *eventSource, out display.Screen, format func(history.Entry) string) error {
	if out.Failed() {
		return nil
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	return source.Follow(ctx, func(entry history.Entry) {
		if out.Line("%s", format(entry)); out.Failed() {
			stop()
		}
	})
}

// readLast visits the entries that --limit leaves: the last that were written to the local log,
// or the newest of those that were collected.
func readLast(c *cli.Context, source *eventSource, visit func(history.Entry)) error {
	limit := followedEntries
	if c.IsSet("limit") {
		limit = int(min(c.Uint("limit"), math.MaxInt32/2))
	} else if !c.Bool("follow") {
		return source.readAll(visit, nil)
	}
	if !source.collected() {
		last, err := source.Last(limit)
		for _, entry := range last {
			visit(entry)
		}
		return err
	}
	var kept []timed[history.Entry]
	err := source.readAll(func(entry history.Entry) {
		if kept = append(kept, timed[history.Entry]{entry.Timestamp, entry}); len(kept) > 2*limit {
			kept = newest(kept, limit)
		}
	}, nil)
	for _, entry := range newest(kept, limit) {
		visit(entry.item)
	}
	return err
}

type timed[T any] struct {
	time time.Time
	item T
}

// newest sorts items by time, and keeps the last few.
func newest[T any](items []timed[T], count int) []timed[T] {
	slices.SortStableFunc(items, func(a, b timed[T]) int { return a.time.Compare(b.time) })
	return slices.Delete(items, 0, max(0, len(items)-count))
}
