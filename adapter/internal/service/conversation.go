package service

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"strconv"
	"sync"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/guard"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/judge"
	"github.com/regohook/regohook/adapter/internal/policy"
	"github.com/regohook/regohook/adapter/internal/socket"
)

// converse answers one hook.
func (s *service) converse(ctx context.Context, unix *net.UnixConn) error {
	admit, leave := s.admission(ctx)
	defer leave()
	conn := socket.Conn{Stream: unix, Admit: admit}
	deadline, _ := ctx.Deadline()
	uid, err := conn.PeerUID()
	if err := cmp.Or(err, unix.SetDeadline(deadline)); err != nil {
		return err
	}
	g := s.fresh(ctx)
	request, err := conn.ReceiveRequest()
	if err != nil {
		return err
	}
	if err := s.serves(g, request.Setup); err != nil {
		_ = conn.Decline(err) // the hook needs no reason
		return fmt.Errorf("the service declines: %w", err)
	}
	if request.Purpose == socket.ForStatus {
		return conn.Report(socket.Status{LastDecision: s.metrics.lastDecision()})
	}

	// At this deadline the hook evaluates by itself, so a late answer harms nobody.
	ctx, cancel := context.WithDeadline(guard.InPlace(ctx), request.Deadline)
	defer cancel()
	ctx, stop := watchMemory(ctx)
	defer stop()
	outcome, err := s.decideFor(ctx, g, conn, request.Purpose == socket.ForHeadlessDecision)
	if err != nil {
		return err
	}
	outcome = s.record(ctx, g, outcome, overSocket, audit.Caller{UID: strconv.Itoa(uid)})
	return conn.Respond(outcome.Response())
}

// decideFor fails when the hook has gone or will not wait. That outcome is never enforced, so it is not logged.
func (s *service) decideFor(ctx context.Context, g *generation, conn socket.Conn, headless bool) (judge.Outcome, error) {
	payload, err := conn.ReceivePayload()
	if err != nil {
		return judge.Outcome{}, err
	}
	converted := policy.ConvertPayload(payload)
	described, err := conn.ReceiveDescription()
	if err != nil {
		return judge.Outcome{}, err
	}
	ctx, abandon := context.WithCancelCause(ctx)
	defer abandon(nil)
	describe := func(payload hook.Payload) (input.Input, error) {
		if described.Err != nil {
			return input.Input{Payload: payload, Facts: described.Facts}, described.Err
		}
		rewritten, err := conn.Redescribe(payload)
		if err != nil {
			abandon(err)
			return input.Input{}, err
		}
		return input.Input{Payload: payload, Facts: rewritten.Facts}, rewritten.Err
	}
	call := judge.Call{Payload: payload, Converted: &converted, Describe: describe, Headless: headless}
	if described.Err == nil {
		call.Described = &input.Input{Payload: payload, Facts: described.Facts}
	}
	outcome := s.decide(ctx, g, call)
	return outcome, context.Cause(ctx)
}

// admission takes a place among the large calls at a conversation's first large message.
func (s *service) admission(ctx context.Context) (admit func(size int) error, leave func()) {
	ctx, leave = context.WithCancel(ctx)
	enter := sync.OnceValue(func() error {
		err := s.lanes.large.enter(ctx)
		if err == nil {
			context.AfterFunc(ctx, s.lanes.large.leave)
		}
		return err
	})
	return func(size int) error {
		if size <= smallBytes {
			return nil
		}
		return enter()
	}, leave
}
