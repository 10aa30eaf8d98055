package cli

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/layers"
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

func jsonFlag() cli.Flag { return switchFlag("json", "print JSON") }

// switchFlag is a flag that is off unless given.
func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

// loadConfig reads the config that --config names, or the one in force.
func loadConfig(c *cli.Context) (config.Config, error) {
	if c.IsSet("config") && c.String("config") == "" {
		return config.Config{}, usagef("--config needs a file")
	}
	return config.Load(c.String("config"))
}

// openStack loads the config and every layer that it and --policy put in force.
func openStack(c *cli.Context) (config.Config, layers.Stack, error) {
	settings, err := loadConfig(c)
	if err != nil {
		return settings, layers.Stack{}, err
	}
	stack := layers.Open(c.Context, settings, layers.Options{Policies: c.StringSlice("policy"), Print: c.App.ErrWriter})
	return settings, stack, stack.Err
}

// oneArgument returns the command's only argument.
func oneArgument(c *cli.Context) (string, error) {
	if c.NArg() != 1 {
		return "", usagef("expected one argument and got %d: the command is `%s %s`", c.NArg(), c.Command.HelpName, c.Command.ArgsUsage)
	}
	return c.Args().First(), nil
}

// flagsFirst moves a command's flags ahead of its arguments, because the CLI library stops
// reading flags at the first argument and would silently ignore the rest.
func flagsFirst(commands []*cli.Command, words []string) []string {
	at := slices.IndexFunc(commands, func(command *cli.Command) bool { return len(words) > 0 && command.HasName(words[0]) })
	if at < 0 || words[len(words)-1] == "--generate-bash-completion" {
		return words
	}
	command := commands[at]
	if len(command.Subcommands) > 0 {
		return append(words[:1:1], flagsFirst(command.Subcommands, words[1:])...)
	}

	flags, arguments := words[:1:1], []string{"--"}
	for i := 1; i < len(words); i++ {
		switch word := words[i]; {
		case word == "--":
			return slices.Concat(flags, arguments, words[i+1:])
		case word == "-" || !strings.HasPrefix(word, "-"):
			arguments = append(arguments, word)
		case word == "--help" || word == "-h":
			return []string{words[0], word}
		case !takesValue(command, word):
			flags = append(flags, word)
		case i+1 == len(words):
			return append(flags, word) // the library reports the missing value
		default:
			flags = append(flags, word, words[i+1])
			i++
		}
	}
	return append(flags, arguments...)
}

func takesValue(command *cli.Command, word string) bool {
	return slices.ContainsFunc(command.Flags, func(flag cli.Flag) bool {
		documented, ok := flag.(cli.DocGenerationFlag)
		return ok && documented.TakesValue() && slices.Contains(flag.Names(), strings.TrimLeft(word, "-"))
	})
}
