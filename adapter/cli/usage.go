package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/regohook/regohook/adapter/internal/suggest"
)

// usageError ends a command with status 2.
type usageError struct{ error }

func usagef(format string, values ...any) error { return usageError{fmt.Errorf(format, values...)} }

// wire gives every command the same answer to bad usage.
func wire(commands []*cli.Command) {
	for _, command := range commands {
		command.OnUsageError = onUsageError
		// Otherwise an argument named "help" or "h" would be taken for a subcommand.
		command.HideHelpCommand = true
		if action := command.Action; len(command.Subcommands) > 0 {
			command.Action = withoutCommand
			wire(command.Subcommands)
		} else {
			command.Action = func(c *cli.Context) error {
				if err := checkUsage(c); err != nil {
					return err
				}
				return action(c)
			}
		}
	}
}

// checkUsage refuses an argument to a command without ArgsUsage, and an empty flag: an unset
// variable in a script must not turn a staged install into a real one, or pick another config.
func checkUsage(c *cli.Context) error {
	if c.Command.ArgsUsage == "" && c.NArg() > 0 {
		return usagef("unexpected argument %q: see `%s --help`", c.Args().First(), c.Command.HelpName)
	}
	for _, flag := range c.Command.Flags {
		name := flag.Names()[0]
		values := c.StringSlice(name)
		if _, text := flag.(*cli.StringFlag); text && c.IsSet(name) {
			values = []string{c.String(name)}
		}
		if slices.ContainsFunc(values, func(value string) bool { return strings.Trim(value, ", ") == "" }) {
			return needsValue(c, name)
		}
	}
	return nil
}

func needsValue(c *cli.Context, flag string) error {
	return usagef("%s needs a value: see `%s --help`", dashed(flag), c.Command.HelpName)
}

// onUsageError rewords the flag library's errors, which spell every flag with one dash.
func onUsageError(c *cli.Context, err error, _ bool) error {
	if name, ok := strings.CutPrefix(err.Error(), "flag needs an argument: -"); ok {
		return needsValue(c, name)
	}
	help := "see `" + c.Command.HelpName + " --help`"
	name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !unknown {
		return usagef("%s: %s", regexp.MustCompile(`for (?:flag )?-(\w[\w-]+):`).ReplaceAllString(err.Error(), "for --$1:"), help)
	}
	var known []string
	for _, flag := range c.Command.Flags {
		known = append(known, flag.Names()[0])
	}
	switch meant, near := suggest.Nearest(name, known); {
	case near:
		help = "did you mean " + dashed(meant) + "?"
	case len(c.Command.Subcommands) > 0:
		help = "write flags after the command's name, or " + help
	case c.Command.ArgsUsage == callUsage:
		help = "put the whole command in quotes, or " + help
	}
	return usagef("unknown flag %s: %s", dashed(name), help)
}

func dashed(flag string) string {
	if len(flag) == 1 {
		return "-" + flag
	}
	return "--" + flag
}

// withoutCommand is bad usage even with no argument at all, so that a hook registered without
// its command blocks calls and is noticed.
func withoutCommand(c *cli.Context) error {
	if c.Bool("version") {
		return printVersion(c)
	}
	var names []string
	for _, command := range c.Command.VisibleCommands() {
		names = append(names, command.Name)
	}
	if c.NArg() == 0 {
		return usagef("name a command (%s), or see `%s --help`", strings.Join(names, ", "), c.Command.HelpName)
	}
	return usagef("unknown command %q: %s", c.Args().First(), suggest.Hint(c.Args().First(), names))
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
