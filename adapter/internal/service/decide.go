package service

import (
	"context"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/decide/judge"
)

// The transports, as the metrics name them.
const (
	overSocket = "socket"
	overHTTP   = "http"
)

// decide has the engine judge a call when its turn comes, and counts the outcome.
func (s *service) decide(ctx context.Context, g *generation, call judge.Call, transport string) judge.Outcome {
	if call.Err == nil {
		if call.Err = s.lanes.deciding.enter(ctx); call.Err == nil {
			defer s.lanes.deciding.leave()
		}
	}
	outcome := g.engine.Judge(ctx, call)
	if outcome.LogErr != nil {
		s.metrics.countUnlogged()
		s.warn("log a decision", outcome.LogErr)
	}
	if outcome.Withdrawn == nil && call.Payload.Text("session_id") != audit.CanarySession {
		s.metrics.countDecision(transport, outcome)
	}
	return outcome
}
