package cli

import (
	"cmp"
	"fmt"
	"path"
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
		out.Line("  %s %s", display.Safe(cmp.Or(rule.ID, rule.Name)), out.Paint(display.Faint, display.Safe(rule.Location)))
		printStops(out, rule, "    ", nil, func(line int) string { return fmt.Sprintf("line %d", line) })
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

// printStops writes the expressions of a rule that did not hold, each after the name of its line.
func printStops(out display.Screen, rule trace.Rule, indent string, shown []trace.Value, name func(line int) string) {
	for i, stop := range rule.Stops {
		if i == 0 || stop.Expression != rule.Stops[i-1].Expression {
			out.Line("%s%s: %s", indent, display.Safe(name(stop.Line)), display.Safe(stop.Expression))
		}
		printSeen(out, stop, indent+"  ", shown)
	}
}

// printSeen writes the values that an expression saw, but for those shown above it, and the helpers behind them.
func printSeen(out display.Screen, stop trace.Stop, indent string, shown []trace.Value) {
	var seen []string
	for _, value := range stop.Values {
		if !slices.Contains(shown, value) {
			seen = append(seen, value.Name+" is "+value.Value)
		}
	}
	if len(seen) > 0 {
		out.Line("%s%s", indent, display.Safe(strings.Join(seen, "; ")))
	}
	for _, helper := range stop.Causes {
		if helper.Gave != "" {
			out.Line("%s%s", indent, display.Safe(helper.Name+" "+path.Base(helper.Location)+" gave "+helper.Gave))
		}
		file, _, _ := strings.Cut(path.Base(helper.Location), ":")
		printStops(out, helper, indent, slices.Concat(shown, stop.Values), func(line int) string {
			return fmt.Sprintf("%s %s:%d", helper.Name, file, line)
		})
	}
}
