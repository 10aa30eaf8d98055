// Command regohook-client is `regohook hook` for a machine that runs `regohook serve`, and starts faster.
package main

import (
	"os"

	"github.com/regohook/regohook/adapter/client"
)

func main() { os.Exit(client.Run(os.Args)) }
