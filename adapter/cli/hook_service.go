package cli

import (
	"context"

	"github.com/regohook/regohook/adapter/internal/guard"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
)

// askService has the resident service decide, if one is configured and answers.
func askService(context.Context, guard.Request, input.Env) (hook.Response, bool) {
	return hook.Response{}, false
}
