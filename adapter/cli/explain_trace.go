package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/author/trace"
	"github.com/regohook/regohook/adapter/internal/display"
)

func printAccount(out display.Screen, account trace.Account) {
	if len(account.Stopped) > 0 {
		out.Line("\n%s", out.Paint(display.Bold, "Did not fire"))
	}
	for _, rule := range account.Stopped {
		printStopped(out, rule, "  ")
	}
	printIDs(out, "Held, but left out by a setting, an exception or incomplete facts", account.Dropped)
	printIDs(out, "Not reached by this call", account.Unreached)
}

func printIDs(out display.Screen, heading string, ids []string) {
	const perLine = 5
	if len(ids) > 0 {
		out.Line("\n%s", out.Paint(display.Bold, heading))
	}
	for line := range slices.Chunk(ids, perLine) {
		out.Line("  %s", display.Safe(strings.Join(line, " ")))
	}
}

// printStopped writes a rule, and below it the expression that did not hold.
func printStopped(out display.Screen, rule trace.Rule, indent string) {
	heading := display.Safe(cmp.Or(rule.ID, rule.Name)) + " " + out.Paint(display.Faint, display.Safe(rule.Location))
	if rule.Gave != "" {
		heading += " gave " + display.Safe(rule.Gave)
	}
	out.Line("%s%s", indent, heading)
	for i, stop := range rule.Stops {
		if i == 0 || stop.Expression != rule.Stops[i-1].Expression {
			out.Line("%s  line %d: %s", indent, stop.Line, display.Safe(stop.Expression))
		}
		printSeen(out, stop, indent+"    ")
	}
}

// printSeen writes the values that an expression saw, and the rules behind them.
func printSeen(out display.Screen, stop trace.Stop, indent string) {
	var seen []string
	for _, value := range stop.Values {
		seen = append(seen, value.Name+" is "+value.Value)
	}
	if len(seen) > 0 {
		out.Line("%s%s", indent, display.Safe(strings.Join(seen, "; ")))
	}
	for _, cause := range stop.Causes {
		printStopped(out, cause, indent)
	}
}
