package service

import (
	"context"

	"github.com/regohook/regohook/adapter/internal/decision"
	"github.com/regohook/regohook/adapter/internal/judge"
	"github.com/regohook/regohook/adapter/internal/policy"
)

// roomy grows a goroutine's stack in one step before a layer runs on it. OPA recurses deeply,
// and growing by doubling, with every frame copied each time, is a tenth of a call's cost.
type roomy struct{ judge.Layer }

func (r roomy) Evaluate(ctx context.Context, query policy.Query) (decision.Decision, error) {
	reserveStack(0)
	return r.Layer.Evaluate(ctx, query)
}

// reserveStack has a large frame, which it never touches when at is 0.
//
//go:noinline
func reserveStack(at int) byte {
	if at == 0 {
		return 0
	}
	var frame [100 << 10]byte
	frame[at/2] = 1
	return frame[at]
}
