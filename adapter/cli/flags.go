package cli

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/hook/agent"
	"github.com/regohook/regohook/adapter/internal/pipeline"
	"github.com/regohook/regohook/adapter/internal/suggest"
)

func configFlag() cli.Flag {
	return &cli.StringFlag{Name: "config", Usage: "read the config from `FILE`", TakesFile: true}
}

func policyFlag() cli.Flag {
	return &cli.StringSliceFlag{
		Name: "policy", TakesFile: true, KeepSpace: true,
		Usage: "add the directory, .rego file or bundle archive at `PATH` as a layer",
	}
}

func agentFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "agent", Usage: usage + " the coding agent `NAME`: " + strings.Join(agent.Names(), ", ")}
}

// readAgent returns the agent that --agent names, or "" for Claude Code.
func readAgent(c *cli.Context) (string, error) {
	if !c.IsSet("agent") {
		return "", nil
	}
	name, err := pick("agent", c.String("agent"), agent.Names()...)
	if name == agent.Claude {
		return "", nil
	}
	return name, err
}

func jsonFlag() cli.Flag { return switchFlag("json", "print JSON") }

// switchFlag is a flag that is off unless given.
func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

// loadConfig reads the config that --config names, or the one in force.
func loadConfig(c *cli.Context) (config.Config, error) { return config.Load(c.String("config")) }

// openTrial loads the config and every layer that it and --policy put in force.
func openTrial(c *cli.Context) (*pipeline.Engine, error) {
	settings, err := loadConfig(c)
	warnOfOtherPolicy(c, settings)
	engine := pipeline.Load(c.Context, layers.Options{
		Use: layers.Trial, Config: settings, Err: err, Policies: c.StringSlice("policy"), Output: c.App.ErrWriter,
	})
	return engine, engine.Stack().LoadErr()
}

// oneArgument returns the command's only argument.
func oneArgument(c *cli.Context) (string, error) {
	if c.NArg() != 1 {
		return "", usagef("expected one argument and got %d: the command is `%s %s`", c.NArg(), c.Command.HelpName, c.Command.ArgsUsage)
	}
	return c.Args().First(), nil
}

// wordsOf returns the values of a flag that may be repeated, or hold several with commas.
func wordsOf(c *cli.Context, flag string) []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(c.StringSlice(flag), " "), ",", " "))
}

// pickEach is pick for each of a flag's words.
func pickEach(c *cli.Context, flag string, known []string) (values []string, err error) {
	values = wordsOf(c, flag)
	for i, word := range values {
		if values[i], err = pick(flag, word, known...); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// pick returns the known value that a word names, in any letter case.
func pick[T ~string](what, word string, known ...T) (T, error) {
	names := make([]string, len(known))
	for i, value := range known {
		if names[i] = string(value); strings.EqualFold(word, names[i]) {
			return value, nil
		}
	}
	return "", usagef("unknown %s %q: %s", what, word, suggest.Hint(word, names))
}
