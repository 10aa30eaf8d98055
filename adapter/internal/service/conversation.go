package service

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"strconv"
	"sync"

	"github.com/regohook/regohook/adapter/internal/decide/judge"
	"github.com/regohook/regohook/adapter/internal/hook"
	"github.com/regohook/regohook/adapter/internal/input"
	"github.com/regohook/regohook/adapter/internal/input/account"
	"github.com/regohook/regohook/adapter/internal/transport/socket"
)

// converse answers one hook.
func (s *service) converse(ctx context.Context, unix *net.UnixConn) error {
	admit, leave := s.admission(ctx)
	defer leave()
	conn := socket.Conn{Stream: unix, Admit: admit}
	end, _ := ctx.Deadline()
	uid, err := conn.PeerUID()
	if err := cmp.Or(err, unix.SetDeadline(end)); err != nil {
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
	ctx, cancel := context.WithDeadline(ctx, request.Deadline)
	defer cancel()
	ctx, stop := watchMemory(ctx)
	defer stop()
	payload, err := conn.ReceivePayload()
	if err != nil {
		return err
	}
	ctx, abandon := context.WithCancelCause(ctx)
	defer abandon(nil)
	outcome := s.decide(ctx, g, judge.Call{
		Payload: payload, Env: new(input.Env), Build: describedByHook(conn, uid, abandon), Provisional: true,
		Headless: request.Purpose == socket.ForHeadlessDecision, Caller: judge.Caller{UID: strconv.Itoa(uid), Served: true},
		Witness: func(calls map[string]string) map[string]bool {
			ran, err := conn.Inquire(calls)
			if err != nil {
				abandon(err)
			}
			return ran
		},
	}, overSocket)
	if outcome.Withdrawn != nil {
		return outcome.Withdrawn
	}
	return conn.Respond(outcome.Response(), outcome.Held)
}

// describedByHook takes the facts from the hook, on whose disk the call's paths are. The hook sends
// those of its own call unasked, by the built-in table of programs, and is asked again only if
// other entries concern the call. If it has gone, the call is abandoned.
func describedByHook(conn socket.Conn, uid int, abandon func(error)) func(hook.Payload, input.Env) (input.Input, error) {
	first := true
	return func(payload hook.Payload, env input.Env) (input.Input, error) {
		table, _ := env.Programs() // the service declines every call while this fails
		var described socket.Description
		var err error
		if first {
			described, err = conn.ReceiveDescription()
		}
		if err == nil && (!first || table.Concerns(described.Facts.Commands)) {
			described, err = conn.Redescribe(payload, table)
		}
		if first = false; err != nil {
			abandon(err)
			return input.Input{}, err
		}
		if stated := &described.Facts; stated.UID != uid {
			// In a user namespace of its own, a hook takes itself for any account.
			stated.UID, stated.User, stated.Groups = uid, account.Of(uid).Name, []string{}
		}
		return input.Input{Payload: payload, Facts: described.Facts}, described.Err
	}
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
