package cli

import (
	"context"
	"os"

	"github.com/regohook/regohook/adapter/internal/guard"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/socket"
)

// askService has the resident service decide, if one is configured and answers.
func askService(ctx context.Context, request guard.Request) (hook.Response, bool) {
	if os.Args[0] == socket.HandedOver {
		return hook.Response{}, false
	}
	response, err := socket.Ask(ctx, request)
	return response, err == nil
}
