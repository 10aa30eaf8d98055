package cli

import "github.com/urfave/cli/v2"

func deployCommands() []*cli.Command { return nil }
