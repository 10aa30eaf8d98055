package cli

import "github.com/urfave/cli/v2"

func authorCommands() []*cli.Command { return nil }
