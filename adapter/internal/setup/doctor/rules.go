package doctor

import (
	"context"
	"time"

	"github.com/regohook/regohook/adapter/internal/decide/layers"
	"github.com/regohook/regohook/adapter/internal/decide/review"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// checkRuleSettings reports a misspelt id, an expired exception and their kind. Only here are all layers in view.
func (e *examination) checkRuleSettings(ctx context.Context, stack layers.Stack) {
	said := map[string]bool{}
	for _, layer := range stack.Compiled() {
		var others []policy.Source
		for _, other := range stack.Compiled() {
			if other != layer {
				others = append(others, other.Source())
			}
		}
		for _, problem := range review.Problems(ctx, layer, time.Now(), others...) {
			if !said[problem.Message] {
				said[problem.Message] = true
				e.warn("config", problem.Fix, "%s", problem.Message)
			}
		}
	}
}
