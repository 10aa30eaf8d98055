package cli

import "github.com/urfave/cli/v2"

func bundleCommands() []*cli.Command { return []*cli.Command{syncCommand()} }
