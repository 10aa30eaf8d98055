package service

import (
	"context"
	"fmt"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/judge"
)

// The transports, as the metrics name them.
const (
	overSocket = "socket"
	overHTTP   = "http"
)

func (s *service) decide(ctx context.Context, g *generation, call judge.Call) judge.Outcome {
	if g.configErr != nil {
		return g.stack.Fail(call.Payload, g.configErr)
	}
	if err := s.lanes.deciding.enter(ctx); err != nil {
		return g.stack.Fail(call.Payload, err)
	}
	defer s.lanes.deciding.leave()
	return g.stack.Decide(ctx, call)
}

// record logs and counts an outcome, and returns it as it is to be enforced.
func (s *service) record(ctx context.Context, g *generation, outcome judge.Outcome, transport string, caller audit.Caller) judge.Outcome {
	outcome, err := g.recorder.Record(ctx, g.stack, outcome, caller)
	if err != nil {
		s.metrics.countUnlogged()
		s.warn("log a decision", err)
	}
	if outcome.Input.Payload.Text("session_id") != audit.CanarySession {
		s.metrics.countDecision(transport, outcome)
	}
	return outcome
}

// withoutPanic keeps one call's fault from ending the service.
func withoutPanic(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error (please report it): %v", cause)
		}
	}()
	return work()
}
