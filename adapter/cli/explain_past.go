package cli

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/history"
	"github.com/regohook/regohook/adapter/internal/judge"
)

// pastFlags name a decision in the log.
func pastFlags() []cli.Flag {
	return []cli.Flag{
		switchFlag("last", "the last decision in the log"),
		&cli.StringFlag{Name: "id", Usage: "the decision in the log whose id is, or begins with, `ID`"},
	}
}

func wantsPast(c *cli.Context) bool { return c.Bool("last") || c.IsSet("id") }

// pastOutcome reads the decision that the flags name.
func pastOutcome(c *cli.Context, settings config.Config) (judge.Outcome, error) {
	id := strings.TrimSpace(c.String("id"))
	switch {
	case c.NArg() > 0 || c.IsSet("tool") || c.IsSet("input") || c.IsSet("event") || c.Bool("last") && c.IsSet("id"):
		return judge.Outcome{}, usagef("name one call: a command in quotes, --tool with --input, --event, --last or --id")
	case c.IsSet("id") && id == "":
		return judge.Outcome{}, usagef("--id needs a decision id, which a denial and `regohook log` give")
	case c.IsSet("policy"):
		return judge.Outcome{}, usagef("a past decision is shown as it was made: to judge it under --policy, use `regohook replay`")
	}
	dir, err := logToRead(settings)
	if err != nil {
		return judge.Outcome{}, err
	}
	event, found, err := history.Find(dir, id)
	switch {
	case err != nil:
		return judge.Outcome{}, err
	case !found && id == "":
		return judge.Outcome{}, fmt.Errorf("no decision is logged in %s%s", dir, whyNotLogged(settings))
	case !found:
		return judge.Outcome{}, fmt.Errorf("no decision in %s has the id %q%s", dir, id, whyNotLogged(settings))
	}

	if !c.Bool("json") && c.Command.Name == "explain" {
		screen(c).Line("Decision %s, %s\n%s %s\n", brief(event.DecisionID), event.Timestamp.Local().Format(time.DateTime),
			brief(cmp.Or(event.Custom.Tool, event.Custom.Event)), brief(history.Subject(event.Input)))
	}
	if event.Custom.Withheld != "" {
		newLogger().Warnf("the log holds the decision without the call, because %s", event.Custom.Withheld)
	} else if event.Altered() {
		newLogger().Info("parts of this call were redacted, shortened or masked in the log")
	}
	return event.Outcome(), nil
}
