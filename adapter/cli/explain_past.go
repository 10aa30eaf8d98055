package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/audit/history"
	"github.com/regohook/regohook/adapter/internal/config"
)

// pastFlags name a decision in the log.
func pastFlags() []cli.Flag {
	return []cli.Flag{
		switchFlag("last", "the last decision in the log"),
		&cli.StringFlag{Name: "id", Usage: "the decision in the log whose id is, or begins with, `ID`"},
	}
}

func wantsPast(c *cli.Context) bool { return c.Bool("last") || c.IsSet("id") }

func explainPast(c *cli.Context) error {
	if c.Bool("trace") {
		return usagef("the log keeps no trace: judge the call again with `regohook input --last | regohook explain --trace --event -`")
	}
	settings, err := loadConfig(c)
	if err != nil {
		return err
	}
	event, err := pastEvent(c, settings)
	if err != nil {
		return err
	}
	if !c.Bool("json") {
		screen(c).Line("Decision %s, %s\n%s %s\n", brief(event.DecisionID), event.Timestamp.Local().Format(time.DateTime),
			brief(history.Kind(event.Custom)), brief(history.Subject(event.Input)))
	}
	report := newExplanation(event.Outcome())
	report.DecisionID, report.Time = event.DecisionID, event.Timestamp
	return report.write(c)
}

// pastEvent reads the decision that the flags name.
func pastEvent(c *cli.Context, settings config.Config) (audit.Event, error) {
	id := strings.TrimSpace(c.String("id"))
	switch {
	case c.NArg() > 0 || c.IsSet("tool") || c.IsSet("input") || c.IsSet("event") || c.Bool("last") && c.IsSet("id"):
		return audit.Event{}, usagef(nameOneCall)
	case c.IsSet("policy"):
		return audit.Event{}, usagef("a past decision is shown as it was made: to judge it under --policy, use `regohook replay`")
	}
	dir, err := logToRead(settings)
	if err != nil {
		return audit.Event{}, err
	}
	event, found, err := history.Find(dir, id)
	switch {
	case err != nil:
		return audit.Event{}, err
	case !found && id == "":
		return audit.Event{}, fmt.Errorf("no decision is logged in %s%s", dir, whyNotLogged(settings))
	case !found:
		return audit.Event{}, fmt.Errorf("no decision in %s has the id %q%s", dir, id, whyNotLogged(settings))
	}

	switch {
	case event.Custom.Withheld != "":
		newLogger().Warnf("the log holds the decision without the call, because %s", event.Custom.Withheld)
	case event.Custom.Detail == config.DetailMetadata:
		newLogger().Warn("the log holds the decision without the call, because regohook.log.detail was metadata")
	case event.Custom.Omitted:
		newLogger().Info("the policy saw more than is shown: a prompt, tool output, or a file's or script's text was logged by size only, as [N bytes]")
	case event.Altered():
		newLogger().Info("parts of this call were redacted, shortened or masked in the log")
	}
	return event, nil
}
