package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/input"
)

func inputCommand() *cli.Command {
	return &cli.Command{
		Name:      "input",
		Usage:     "Print the OPA input for a call",
		ArgsUsage: callUsage,
		Description: "The call is only described, never run.\n\n" +
			"  regohook input 'git push -f' | opa eval -I -d policy data.claude.pretooluse.decision\n" +
			`  regohook input --tool Read --input '{"file_path": ".env"}'`,
		Flags: append(append(callFlags(), pastFlags()...), configFlag(), policyFlag(), jsonFlag()),
		Action: func(c *cli.Context) error {
			settings, err := loadConfig(c)
			if err != nil {
				return err
			}
			described, err := describeCall(c, settings)
			if err != nil {
				return err
			}
			return screen(c).JSON(described)
		},
	}
}

func describeCall(c *cli.Context, settings config.Config) (input.Input, error) {
	if wantsPast(c) {
		event, err := pastEvent(c, settings)
		return event.Outcome().Input, err
	}
	payload, err := readCall(c)
	if err != nil {
		return input.Input{}, err
	}
	env := input.LocalEnv(settings, c.StringSlice("policy"))
	env.Programs = layers.Open(c.Context, layers.Options{Use: layers.OneCall, Config: settings, Output: c.App.ErrWriter}).Programs
	return input.Build(payload, env)
}
