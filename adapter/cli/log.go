package cli

import (
	"cmp"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/display"
)

// followedEntries is how many past decisions --follow begins with, as tail does.
const followedEntries = 10

func logCommand() *cli.Command {
	return &cli.Command{
		Name:  "log",
		Usage: "List or summarise past decisions",
		Description: "The oldest comes first. A filter may be repeated, or hold several values with commas.\n\n" +
			"  regohook log --verdict deny --since 7d\n" +
			"  regohook log --rule git --json\n" +
			"  regohook log --summary",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "since", Usage: "from `TIME` on: 12h, 7d, 2027-03-01 or an RFC 3339 time"},
			&cli.StringFlag{Name: "until", Usage: "before `TIME`"},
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
		},
		Action: showLog,
	}
}

func verdictFilters() []string {
	return []string{"deny", "defer", "ask", "allow", audit.NoVerdict, history.Failed}
}

func showLog(c *cli.Context) error {
	filter, err := logFilter(c)
	if err != nil {
		return err
	}
	if c.Bool("summary") && c.Bool("follow") {
		return usagef("--summary and --follow do not go together")
	}
	settings, err := loadConfig(c)
	if err != nil {
		return err
	}
	reader := history.Reader{Filter: filter, EveryPass: c.Bool("every-pass")}
	if reader.Dir, err = logToRead(settings); err != nil {
		return err
	}

	out, summary, shown := screen(c), history.NewSummary(), 0
	visit := func(entry history.Entry) {
		switch shown++; {
		case c.Bool("summary"):
			summary.Add(entry.Event)
		case c.Bool("json"):
			out.Line("%s", display.SafeJSON(string(entry.Line)))
		default:
			printEntry(out, entry.Event)
		}
	}
	if err := readLast(c, &reader, visit); err != nil {
		return err
	}
	if reader.Damaged > 0 {
		newLogger().Warnf("skipped %s, damaged or from a newer regohook", counted(reader.Damaged, "line"))
	}
	switch {
	case c.Bool("follow"):
		ctx, stop := signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM)
		defer stop()
		return reader.Follow(ctx, visit)
	case c.Bool("summary"):
		return printSummary(c, settings, summary)
	case shown == 0:
		newLogger().Infof("no decision in %s matches%s", reader.Dir, whyNotLogged(settings))
	}
	return nil
}

// readLast visits the entries that --limit leaves.
func readLast(c *cli.Context, reader *history.Reader, visit func(history.Entry)) error {
	limit := c.Uint("limit")
	if !c.IsSet("limit") {
		if !c.Bool("follow") {
			return reader.Read(visit)
		}
		limit = followedEntries
	}
	var last []history.Entry
	err := reader.Read(func(entry history.Entry) {
		if last = append(last, entry); uint(len(last)) > limit {
			last = last[1:]
		}
	})
	for _, entry := range last {
		visit(entry)
	}
	return err
}

func logFilter(c *cli.Context) (filter history.Filter, err error) {
	filter.Rules, filter.Tools, filter.Sessions = wordsOf(c, "rule"), wordsOf(c, "tool"), wordsOf(c, "session")
	if filter.Verdicts, err = pickEach(c, "verdict", verdictFilters()); err != nil {
		return filter, err
	}
	for flag, into := range map[string]*time.Time{"since": &filter.Since, "until": &filter.Until} {
		if *into, err = history.ParseTime(c.String(flag), time.Now()); err != nil && c.IsSet(flag) {
			return filter, usagef("--%s is %q: %w", flag, c.String(flag), err)
		}
	}
	return filter, nil
}

func printEntry(out display.Screen, event audit.Event) {
	const idLength, toolWidth = 8, 8
	custom := event.Custom
	notes := slices.Clone(custom.Rules)
	if custom.Failed {
		notes = append(notes, "error")
	}
	if custom.Enforced != custom.Verdict {
		notes = append(notes, "not enforced")
	}
	subject := brief(history.Subject(event.Input))
	if len(notes) > 0 {
		subject += "  " + out.Paint(display.Faint, "["+display.Safe(strings.Join(notes, ", "))+"]")
	}
	out.Line("%s  %s  %s  %s  %s", event.Timestamp.Local().Format(time.DateTime),
		out.Paint(display.Faint, brief(event.DecisionID[:min(idLength, len(event.DecisionID))])),
		out.Paint(display.StyleOf(custom.Verdict), display.Pad(brief(custom.Verdict), len("allow"))),
		display.Pad(brief(cmp.Or(custom.Tool, custom.Event)), toolWidth), subject)
}
