package cli

import (
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/guard"
	"github.com/regohook/regohook/adapter/internal/judge"
)

func explainCommand() *cli.Command {
	return &cli.Command{
		Name:      "explain",
		Usage:     "Show the verdict on a call, the rules that fired and the facts",
		ArgsUsage: callUsage,
		Description: "The call is only judged: it is never run, and nothing is logged.\n\n" +
			"  regohook explain 'git push --force'\n" +
			`  regohook explain --tool Write --input '{"file_path": ".env", "content": ""}'` + "\n" +
			"  regohook explain --event event.json --policy ./policy",
		Flags:  slices.Concat(callFlags(), pastFlags(), []cli.Flag{configFlag(), policyFlag(), jsonFlag()}),
		Action: explain,
	}
}

func explain(c *cli.Context) error {
	outcome, err := outcomeToExplain(c)
	if err != nil {
		return err
	}
	report := newExplanation(outcome)
	if c.Bool("json") {
		err = screen(c).JSON(report)
	} else {
		report.print(screen(c))
	}
	if err == nil && outcome.Err != nil && !wantsPast(c) {
		return errReported
	}
	return err
}

func outcomeToExplain(c *cli.Context) (judge.Outcome, error) {
	if wantsPast(c) {
		settings, err := loadConfig(c)
		if err != nil {
			return judge.Outcome{}, err
		}
		return pastOutcome(c, settings)
	}
	payload, err := readCall(c)
	if err != nil {
		return judge.Outcome{}, err
	}
	settings, stack, err := openStack(c)
	if err != nil {
		return judge.Outcome{}, err
	}
	ctx, cancel := guard.WithTimeout(c.Context, time.Now(), time.Duration(settings.Timeout))
	defer cancel()
	env := guard.LocalEnv(settings, c.StringSlice("policy"))
	return stack.Decide(ctx, judge.Call{Payload: payload, Describe: judge.Describer(env), Headless: true, Locate: true}), nil
}
