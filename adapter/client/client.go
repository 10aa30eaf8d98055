// Package client is regohook-client: a hook with no OPA in it, which asks the resident service
// and otherwise hands over to the regohook beside it.
package client

import (
	"context"
	"os"
	"slices"
	"time"

	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/transport/socket"
	"github.com/regohook/regohook/adapter/internal/transport/stdio"
)

// usualLife is longer than a call through the service takes.
const usualLife = 10 * time.Millisecond

// Run takes the arguments of regohook, as in os.Args, and returns the exit status.
func Run(args []string) int {
	words := args[1:]
	if len(words) == 0 || words[0] != "hook" || slices.Contains(words, "-h") || slices.Contains(words, "--help") {
		return passOn(words)
	}
	decide := func(ctx context.Context, request stdio.Request) hook.Response {
		if request.Err == nil {
			if response, err := socket.Ask(ctx, request); err == nil {
				return response
			}
		}
		return handOver(ctx, words, request)
	}
	return stdio.Hook{Words: words[1:], Stdin: os.Stdin, Decide: decide, WatchAfter: usualLife}.Run()
}
