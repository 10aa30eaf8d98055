package cli

import (
	"fmt"
	"strings"

	"github.com/regohook/regohook/adapter/internal/author/suite"
	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/facts"
)

// maxChangesShown bounds the list of stale fixtures.
const maxChangesShown = 10

func printTests(out display.Screen, report suite.Report, verbose bool) {
	styles := map[suite.Status]display.Style{suite.Pass: display.Green, suite.Fail: display.Red, suite.Skip: display.Yellow}
	for _, result := range report.Tests {
		if result.Status == suite.Pass && !verbose {
			continue
		}
		out.Line("%s %s %s", out.Paint(styles[result.Status], strings.ToUpper(string(result.Status))),
			display.Safe(result.Name), out.Paint(display.Faint, display.Safe(result.Location)))
		if result.Output != "" {
			out.Line("  printed   %s", display.SafeLines(strings.TrimSpace(result.Output), "            "))
		}
		if result.Status == suite.Fail {
			printFailure(out, result)
		}
	}
	if report.Coverage != nil {
		printCoverage(out, *report.Coverage)
	}
	printFixtures(out, report.Fixtures)

	summary := fmt.Sprintf("%d passed, %d failed", report.Count(suite.Pass), report.Count(suite.Fail))
	if skipped := report.Count(suite.Skip); skipped > 0 {
		summary += fmt.Sprintf(", %d skipped", skipped)
	}
	out.Line("%s", out.Paint(display.Bold, summary))
}

func printFailure(out display.Screen, result suite.Result) {
	if result.Error != "" {
		out.Line("  error     %s", display.SafeLines(result.Error, "            "))
	}
	for _, row := range result.FailedRows {
		out.Line("  row       %s", display.Safe(row))
	}
	for _, stop := range result.Stops {
		out.Line("  expected  %s %s", display.Safe(stop.Expression), out.Paint(display.Faint, fmt.Sprintf("(line %d)", stop.Line)))
		printSeen(out, stop.Stop, "            ", nil)
		if stop.Facts != nil {
			printTestFacts(out, *stop.Facts)
		}
	}
	if result.Got != nil {
		out.Line("  expected  %s", display.Safe(result.Expected.String()))
		out.Line("  got       %s", result.Got.Verdict)
		for _, rule := range result.Got.Rules {
			out.Line("            %s %s", rule.Level, display.Safe(strings.TrimPrefix(rule.ID+": "+rule.Reason, ": ")))
		}
		printTestFacts(out, result.Got.Facts)
	}
	out.Line("")
}

func printTestFacts(out display.Screen, known facts.Facts) {
	var rows strings.Builder
	printFacts(display.New(&rows), known)
	out.Line("  facts     %s", strings.ReplaceAll(strings.TrimSpace(rows.String()), "\n", "\n          "))
}

func printCoverage(out display.Screen, coverage suite.Coverage) {
	for _, file := range coverage.Files {
		if len(file.Missed) > 0 {
			out.Line("%5.1f%%  %s  %s", file.Percent, display.Safe(file.File), out.Paint(display.Faint, "not reached: "+lineRanges(file.Missed)))
		}
	}
	out.Line("%5.1f%%  of the policy's lines are covered", coverage.Percent)
}

// lineRanges writes sorted numbers as in "3-5, 9".
func lineRanges(rows []int) string {
	var ranges []string
	for len(rows) > 0 {
		length, text := 1, fmt.Sprint(rows[0])
		for ; length < len(rows) && rows[length] == rows[0]+length; length++ {
			text = fmt.Sprintf("%d-%d", rows[0], rows[length])
		}
		ranges, rows = append(ranges, text), rows[length:]
	}
	return strings.Join(ranges, ", ")
}

func printFixtures(out display.Screen, state suite.Fixtures) {
	if !state.Stale {
		if len(state.Changes) > 0 {
			out.Line("Updated %s: commit it with the tests.", display.Safe(state.File))
		} else if state.Older {
			out.Line("%s lacks newer facts: run `regohook test` without --frozen before a rule reads them.", display.Safe(state.File))
		}
		if len(state.Changes) > 0 && !state.HasHelper {
			out.Line("Stock opa test also needs fixture.rego beside it: copy that from a folder that `regohook init` made.")
		}
		return
	}
	out.Line("%s %s: run `regohook test` without --frozen, and commit the file", out.Paint(display.Red, "STALE"), display.Safe(state.File))
	for _, change := range state.Changes[:min(len(state.Changes), maxChangesShown)] {
		out.Line("  %s", display.Safe(change))
	}
	if more := len(state.Changes) - maxChangesShown; more > 0 {
		out.Line("  and %d more", more)
	}
}
