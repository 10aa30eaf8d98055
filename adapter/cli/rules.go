package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/review"
	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

func rulesCommand() *cli.Command {
	return &cli.Command{
		Name:      "rules",
		Usage:     "List the rules in force, or show how to tune one",
		ArgsUsage: "[ID]",
		Description: "A rule is listed when its METADATA has a custom.id. The level is the one that the settings give it.\n" +
			"With an id, it prints why the rule exists and the lines that tune it. With a group, it lists that group.\n\n" +
			"  regohook rules\n" +
			"  regohook rules secrets.read\n" +
			"  regohook rules --policy ./policy --json",
		Flags:  []cli.Flag{configFlag(), policyFlag(), jsonFlag()},
		Action: showRules,
	}
}

func showRules(c *cli.Context) error {
	if c.NArg() > 1 {
		return usagef("give one id, or none")
	}
	engine, err := openTrial(c)
	if err != nil {
		return err
	}
	rules, name := []policy.Rule{}, c.Args().First()
	var sources []policy.Source
	for _, layer := range engine.Stack().Compiled() {
		inForce, err := review.Rules(c.Context, layer)
		if err != nil {
			return err
		}
		inForce = slices.DeleteFunc(inForce, func(rule policy.Rule) bool { return name != "" && !strings.HasPrefix(rule.ID+".", name+".") })
		if name != "" && len(inForce) == 0 {
			if _, known := review.Lookup(name, layer.Source()); known { // an id without METADATA
				inForce = []policy.Rule{{ID: name, Layer: layer.Name()}}
			}
		}
		rules, sources = append(rules, inForce...), append(sources, layer.Source())
	}

	switch out := screen(c); {
	case name != "" && len(rules) == 0:
		fix, _ := review.Lookup(name, sources...)
		return fmt.Errorf("no rule in force has the id %q: %s", name, fix)
	case c.Bool("json"):
		return out.JSON(rules)
	case name != "" && rules[0].ID == name:
		for i, rule := range rules {
			if i > 0 {
				out.Line("")
			}
			describeRule(out, rule)
			printTuning(out, rule, engine.Stack().Config)
		}
	default:
		listRules(out, rules)
	}
	return nil
}

func listRules(out display.Screen, rules []policy.Rule) {
	if len(rules) == 0 {
		out.Line("No rule in force has a custom.id in its METADATA.")
	}
	width := 0
	for _, rule := range rules {
		width = max(width, len(rule.ID))
	}
	for _, rule := range rules {
		level := out.Paint(display.StyleOf(rule.Level), display.Pad(display.Safe(rule.Level), len("shadow")))
		out.Line("%s  %s  %s", display.Pad(display.Safe(rule.ID), width), level, display.Safe(rule.Title))
	}
}

func describeRule(out display.Screen, rule policy.Rule) {
	out.Line("%s  %s", out.Paint(display.Bold, display.Safe(rule.ID)), display.Safe(rule.Title))
	holds := map[string]string{"session": "for the rest of the session", "subject": "for the same act on the same subject"}[rule.Approval]
	if rule.Level == "ask" {
		holds = cmp.Or(holds, "for one call")
	}
	for _, row := range [][2]string{
		{"Level", rule.Level}, {"Why", rule.Description}, {"Instead", rule.Remedy}, {"A yes holds", holds}, {"From", cmp.Or(rule.Location, rule.Layer)},
	} {
		if row[1] != "" {
			out.Line("  %s  %s", display.Pad(row[0], len("A yes holds")), display.Safe(row[1]))
		}
	}
}

// printTuning prints settings that can be pasted as they are.
func printTuning(out display.Screen, rule policy.Rule, settings config.Config) {
	place, indent := cmp.Or(settings.Path, config.UserPath())+":\n\nregohook:\n  settings:", "    "
	if rule.Layer == store.LayerName {
		place, indent = "the bundle's claude/settings/data.yaml:\n", ""
	}
	id := display.Safe(rule.ID)
	out.Line("\nTo tune it, put what you need of this in %s", display.SafeLines(place, ""))
	for _, line := range []string{
		"rules:",
		"  " + id + ": warn  # or off, shadow, ask, deny",
		"exceptions:",
		"  - rule: " + id,
		`    commands: ["the command, with * for any text"]`,
		`    # paths: ["docs/example.txt"]  # in place of commands, to spare a file; also users, groups or project`,
		fmt.Sprintf(`    expires: "%s"  # or a time such as "%[1]sT18:00:00Z", or never`, time.Now().AddDate(0, 1, 0).Format(time.DateOnly)),
		"    reason: why it is needed",
	} {
		out.Line("%s%s", indent, line)
	}
}
