// Command regohook judges Claude Code's hook events with Open Policy Agent.
package main

import (
	"os"

	"github.com/regohook/regohook/adapter/cli"
)

func main() { os.Exit(cli.Run(os.Args)) }
