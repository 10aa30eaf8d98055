// Command regohook-client is `regohook hook` for a machine that runs `regohook serve`, and starts faster.
//
// It lives for milliseconds, so the runtime need not follow CPU limits or name its mappings.
//
//go:debug updatemaxprocs=0
//go:debug decoratemappings=0
package main

import (
	"os"

	"github.com/regohook/regohook/adapter/client"
)

func main() { os.Exit(client.Run(os.Args)) }
