package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/author/replay"
	"github.com/regohook/regohook/adapter/internal/display"
)

func printReplay(out display.Screen, report *replay.Report) {
	var verdicts []string
	for _, verdict := range report.Verdicts.Ranked() {
		verdicts = append(verdicts, fmt.Sprintf("%d %s", report.Verdicts[verdict], verdict))
	}
	out.Line("%s replayed (%s): %d changed", counted(report.Calls, "call"), strings.Join(verdicts, ", "), report.Changed)

	for _, change := range report.Changes {
		out.Line("\n%s  %s -> %s  %s", out.Paint(display.Bold, brief(change.Rule)),
			out.Paint(display.StyleOf(change.From), brief(change.From)), out.Paint(display.StyleOf(change.To), change.To),
			counted(change.Count, "call"))
		for _, example := range change.Examples {
			where := example.Source
			if example.DecisionID != "" {
				where = "decision " + example.DecisionID
			}
			if example.Uncertain {
				where += ", redacted or logged in part"
			}
			out.Line("  %s %s\n    %s", brief(example.Tool), brief(example.Call), out.Paint(display.Faint, display.Safe(where)))
			// Without an id, only the reason tells which rule it was.
			if change.To == history.Failed || strings.HasPrefix(change.Rule, "(") {
				out.Line("    %s", display.Safe(example.Reason))
			}
		}
	}
	if report.Altered > 0 {
		out.Line("\nThe log holds %s with text omitted, redacted, shortened or masked, which may have changed the result; %d of them changed.",
			counted(report.Altered, "call"), report.Uncertain)
	}
}

// replayProgress keeps one line up to date on a terminal. Anywhere else it adds a line now and then.
func replayProgress(to io.Writer) (update func(calls int, read, size int64), erase func()) {
	interval, start, end := 10*time.Second, "", "\n"
	if display.IsTerminal(to) {
		interval, start, end = time.Second/5, "\r\x1b[K", ""
	}
	last := time.Now()
	update = func(calls int, read, size int64) {
		if time.Since(last) < interval {
			return
		}
		last = time.Now()
		share := ""
		if read <= size && size > 0 {
			share = fmt.Sprintf(", %d%%", 100*read/size)
		}
		fmt.Fprintf(to, "%sreplayed %s%s%s", start, counted(calls, "call"), share, end)
	}
	return update, func() { fmt.Fprint(to, start) }
}
