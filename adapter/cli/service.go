package cli

import "github.com/urfave/cli/v2"

func serviceCommands() []*cli.Command { return nil }
