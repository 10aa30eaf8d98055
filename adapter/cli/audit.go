package cli

import "github.com/urfave/cli/v2"

func auditCommands() []*cli.Command { return nil }
