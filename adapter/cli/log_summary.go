package cli

import (
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/facts"
)

const (
	chartRows  = 10
	chartWidth = 24
)

func printSummary(c *cli.Context, source *eventSource, summary *history.Summary) error {
	var state audit.State
	if !source.collected() {
		var err error
		if state, err = audit.Inspect(source.settings); err != nil {
			return err
		}
	}
	out := screen(c)
	if c.Bool("json") {
		return out.JSON(struct {
			*history.Summary

			Waiting int `json:"waiting"`
			Dropped int `json:"dropped"`
			Missing int `json:"missing"`
		}{summary, state.Waiting, state.Dropped, source.Sequences.Missing().Sum()})
	}
	if summary.Decisions == 0 {
		out.Line("No %s.", display.Safe(source.nothingFound(source.Filter)))
		return nil
	}

	out.Line("%s from %s to %s", counted(summary.Decisions, "decision"),
		summary.First.Local().Format(time.DateTime), summary.Last.Local().Format(time.DateTime))
	note := func(count int, text string) {
		if count > 0 {
			out.Line("  %d %s", count, text)
		}
	}
	note(summary.Errors, "with an error")
	note(summary.Shadowed, "not enforced, in shadow mode")
	note(state.Waiting, "in the whole log waiting for upload")
	note(state.Dropped, "dropped by the size cap before upload")
	printChart(out, "Verdicts", summary.Verdicts)
	printChart(out, "Top rules", summary.Rules)
	printChart(out, "Top tools", summary.Tools)
	if summary.Agents[facts.DefaultAgent] < summary.Decisions {
		printChart(out, "Agents", summary.Agents)
	}
	latency := summary.Latency
	out.Line("\n%s\n  p50 %.1f ms   p90 %.1f ms   p99 %.1f ms   max %.1f ms", out.Paint(display.Bold, "Latency"),
		latency.Percentile(50), latency.Percentile(90), latency.Percentile(99), latency.Percentile(100))
	return nil
}

func printChart(out display.Screen, title string, counts history.Counts) {
	names := counts.Ranked()
	if len(names) == 0 {
		return
	}
	out.Line("\n%s", out.Paint(display.Bold, title))
	top, most, width := names[:min(len(names), chartRows)], counts[names[0]], 0
	for _, name := range top {
		width = max(width, len(brief(name)))
	}
	for _, name := range top {
		bar := strings.Repeat("█", max(1, counts[name]*chartWidth/most))
		out.Line("  %s  %*d  %s", display.Pad(brief(name), width), len(strconv.Itoa(most)), counts[name], out.Paint(display.StyleOf(name), bar))
	}
	if rest := len(names) - len(top); rest > 0 {
		out.Line("  and %d more", rest)
	}
}
