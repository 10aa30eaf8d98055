package stdio

import (
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/regohook/regohook/adapter/internal/hook/agent"
)

// Arguments are the flags of the hook command.
type Arguments struct {
	// Agent is empty unless the flag names one.
	Agent    string
	Config   string
	Policies []string
}

// parseArguments stands in for the CLI library, which answers bad usage with help on stdout.
func parseArguments(words []string) (Arguments, error) {
	var arguments Arguments
	flags := flag.NewFlagSet("hook", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func("config", "", func(path string) error {
		arguments.Config = path
		return notEmpty(path)
	})
	flags.Func("policy", "", func(path string) error {
		arguments.Policies = append(arguments.Policies, path)
		return notEmpty(path)
	})
	flags.Func("agent", "", func(name string) (err error) {
		arguments.Agent, err = agent.Named(name)
		return err
	})
	err := flags.Parse(words)
	if err == nil && flags.NArg() > 0 {
		err = fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	if err != nil {
		return Arguments{Agent: arguments.Agent}, fmt.Errorf("bad usage (%w): the command is `regohook hook [--agent NAME] [--config FILE] [--policy PATH]...`", err)
	}
	return arguments, nil
}

// notEmpty keeps an unset variable from silently selecting the default policy.
func notEmpty(path string) error {
	if path == "" {
		return errors.New("the path is empty")
	}
	return nil
}
