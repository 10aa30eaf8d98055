package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/display"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

func rulesCommand() *cli.Command {
	return &cli.Command{
		Name:  "rules",
		Usage: "List the rules in force: id, level and title",
		Description: "A rule is listed when its METADATA has a custom.id. The level is the one that the settings give it.\n\n" +
			"  regohook rules\n" +
			"  regohook rules --policy ./policy --json",
		Flags:  []cli.Flag{configFlag(), policyFlag(), jsonFlag()},
		Action: listRules,
	}
}

func listRules(c *cli.Context) error {
	engine, err := openTrial(c)
	if err != nil {
		return err
	}
	rules, width := []policy.Rule{}, 0
	for _, layer := range engine.Stack().Compiled() {
		inForce, err := layer.RulesInForce(c.Context)
		if err != nil {
			return err
		}
		for _, rule := range inForce {
			rules, width = append(rules, rule), max(width, len(rule.ID))
		}
	}

	out := screen(c)
	if c.Bool("json") {
		return out.JSON(rules)
	}
	if len(rules) == 0 {
		out.Line("No rule in force has a custom.id in its METADATA.")
	}
	for _, rule := range rules {
		level := out.Paint(display.StyleOf(rule.Level), display.Pad(display.Safe(rule.Level), len("shadow")))
		out.Line("%s  %s  %s", display.Pad(display.Safe(rule.ID), width), level, display.Safe(rule.Title))
	}
	return nil
}
